#include "os/file_access.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "os/descriptor.hpp"

namespace cudaprov {
namespace {

std::error_code access_error(const fs::path& path, int mode) {
    return {::access(path.c_str(), mode) == 0 ? 0 : errno, std::generic_category()};
}

}  // namespace

bool can_read(const fs::path& path) { return !access_error(path, R_OK); }

bool can_write(const fs::path& path) { return !access_error(path, W_OK); }

bool can_list(const fs::path& folder) { return !access_error(folder, R_OK | X_OK); }

std::error_code read_access_error(const fs::path& path) { return access_error(path, R_OK); }

std::error_code read_write_access_error(const fs::path& path) {
    return access_error(path, R_OK | W_OK);
}

std::error_code read_write_open_error(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDWR | O_CLOEXEC));
    return {file ? 0 : errno, std::generic_category()};
}

}  // namespace cudaprov
