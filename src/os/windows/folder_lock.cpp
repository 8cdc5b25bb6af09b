#include "os/folder_lock.hpp"

#include "base/text.hpp"
#include "os/lock_holder.hpp"
#include "os/windows/lock_file.hpp"

namespace cudaprov {

FolderLock::FolderLock(fs::path file, const std::function<void(const std::string&)>& on_wait)
    : m_path(std::move(file)),
      m_file(win32::open_for_lock(m_path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS)) {
    if (!win32::lock_file(m_file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY)) {
        on_wait(holder_of(m_path));
        win32::lock_file(m_file, LOCKFILE_EXCLUSIVE_LOCK);
    }
    // Only to be named by those who wait; a full disk must not keep `gc` from running.
    const std::string line = own_identity_line();
    DWORD written = 0;
    ::WriteFile(win32::handle(m_file), line.data(), static_cast<DWORD>(line.size()), &written,
                nullptr);
}

FolderLock::~FolderLock() {
    ::SetFilePointerEx(win32::handle(m_file), {}, nullptr, FILE_BEGIN);
    ::SetEndOfFile(win32::handle(m_file));
}

bool FolderLock::is_held(const fs::path& file) {
    const Descriptor opened = win32::open(file, GENERIC_READ);
    return opened && !win32::lock_file(opened, LOCKFILE_FAIL_IMMEDIATELY);
}

std::string FolderLock::holder_of(const fs::path& file) {
    return describe_holder(trim(try_read_file(file).value_or("")));
}

}  // namespace cudaprov
