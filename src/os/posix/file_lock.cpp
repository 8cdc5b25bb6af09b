#include "os/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

namespace cudaprov {
namespace {

constexpr int k_exclusive_flags = O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW;

Descriptor open_for_lock(const fs::path& path, int flags, mode_t mode) {
    Descriptor file(::open(path.c_str(), flags, mode));
    if (!file) throw_errno("lock", path);
    return file;
}

}  // namespace

int take_flock(const Descriptor& file, int operation) {
    while (::flock(file.get(), operation) != 0) {
        if (errno != EINTR) return errno;
    }
    return 0;
}

std::optional<FileLock> FileLock::try_exclusive(const fs::path& path) {
    Descriptor file = open_for_lock(path, k_exclusive_flags, 0644);
    if (take_flock(file, LOCK_EX | LOCK_NB) == EWOULDBLOCK) return std::nullopt;
    return FileLock(std::move(file));
}

FileLock FileLock::shared(const fs::path& path) {
    Descriptor file = open_for_lock(path, O_RDONLY, 0);
    take_flock(file, LOCK_SH);
    return FileLock(std::move(file));
}

}  // namespace cudaprov
