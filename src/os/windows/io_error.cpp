#include "os/io_error.hpp"

#include "os/windows/win32.hpp"

namespace cudaprov {

bool is_disk_full(std::error_code reason) {
    return reason == std::errc::no_space_on_device || reason == win32::error_of(ERROR_DISK_FULL) ||
           reason == win32::error_of(ERROR_HANDLE_DISK_FULL) ||
           reason == win32::error_of(ERROR_DISK_QUOTA_EXCEEDED);
}

// A folder with an open file in it, and a file that is being replaced while open, are "denied".
bool is_in_use(std::error_code reason) {
    return reason == win32::error_of(ERROR_SHARING_VIOLATION) ||
           reason == win32::error_of(ERROR_LOCK_VIOLATION) ||
           reason == win32::error_of(ERROR_ACCESS_DENIED);
}

}  // namespace cudaprov
