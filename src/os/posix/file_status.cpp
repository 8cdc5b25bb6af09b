#include "os/file_status.hpp"

#include <sys/stat.h>

namespace cudaprov {
namespace {

FileStatus to_file_status(const struct stat& status) {
    return {.id = {status.st_dev, status.st_ino},
            .is_regular = S_ISREG(status.st_mode),
            .is_owned_by_root = status.st_uid == 0,
            .permissions = static_cast<fs::perms>(status.st_mode) & fs::perms::mask,
            .hard_links = status.st_nlink,
            .size = static_cast<std::uint64_t>(status.st_size),
            .modified = status.st_mtime};
}

}  // namespace

std::optional<FileStatus> try_stat(const fs::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return std::nullopt;
    return to_file_status(status);
}

std::optional<FileStatus> try_lstat(const fs::path& path) {
    struct stat status {};
    if (::lstat(path.c_str(), &status) != 0) return std::nullopt;
    return to_file_status(status);
}

}  // namespace cudaprov
