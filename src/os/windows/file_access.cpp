#include "os/file_access.hpp"

#include "os/files.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

std::error_code open_error(const fs::path& path, DWORD access) {
    return win32::open(path, access) ? std::error_code() : win32::last_error();
}

}  // namespace

bool can_read(const fs::path& path) { return !read_access_error(path); }

bool can_write(const fs::path& path) {
    const std::error_code error = open_error(path, FILE_WRITE_DATA);
    return !error || error == win32::error_of(ERROR_SHARING_VIOLATION);
}

bool can_list(const fs::path& folder) { return can_read(folder); }

std::error_code read_access_error(const fs::path& path) { return open_error(path, FILE_READ_DATA); }

std::error_code read_write_access_error(const fs::path& path) {
    return open_error(path, FILE_READ_DATA | FILE_WRITE_DATA);
}

std::error_code read_write_open_error(const fs::path& path) {
    return read_write_access_error(path);
}

}  // namespace cudaprov
