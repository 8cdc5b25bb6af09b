#include "os/file_lock.hpp"

#include "os/windows/lock_file.hpp"

namespace cudaprov {

std::optional<FileLock> FileLock::try_exclusive(const fs::path& path) {
    Descriptor file = win32::open_for_lock(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (!win32::lock_file(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY))
        return std::nullopt;
    return FileLock(std::move(file));
}

FileLock FileLock::shared(const fs::path& path) {
    Descriptor file = win32::open_for_lock(path, GENERIC_READ, OPEN_EXISTING);
    win32::lock_file(file, 0);
    return FileLock(std::move(file));
}

std::optional<ProcessId> record_lock_holder(const fs::path& /*path*/) { return std::nullopt; }

}  // namespace cudaprov
