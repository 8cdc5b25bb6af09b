#include "os/file_lock.hpp"

#include <fcntl.h>

#include <cerrno>

#include "os/posix/flock.hpp"

namespace cudaprov {
namespace {

constexpr int k_exclusive_flags = O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW;

Descriptor open_for_lock(const fs::path& path, int flags, mode_t mode) {
    Descriptor file(::open(path.c_str(), flags, mode));
    if (!file) throw_errno("lock", path);
    return file;
}

}  // namespace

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

std::optional<ProcessId> record_lock_holder(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct flock lock {};
    lock.l_type = F_WRLCK;
    if (!file || ::fcntl(file.get(), F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return std::nullopt;
    return lock.l_pid == 0 ? -1 : lock.l_pid;
}

}  // namespace cudaprov
