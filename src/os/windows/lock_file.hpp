#pragma once

#include "os/windows/win32.hpp"

namespace cudaprov::win32 {

// False only when another holds the lock. Windows keeps others from reading what is locked, so the
// lock is on a byte that the file never has.
inline bool lock_file(const Descriptor& file, DWORD flags) {
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    return ::LockFileEx(handle(file), flags, 0, 1, 0, &place) != 0 ||
           ::GetLastError() != ERROR_LOCK_VIOLATION;
}

inline Descriptor open_for_lock(const fs::path& path, DWORD access, DWORD disposition) {
    Descriptor file = open(path, access, disposition);
    if (!file) throw_last_error("lock", path);
    return file;
}

}  // namespace cudaprov::win32
