#include "os/open_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "os/io_error.hpp"

namespace cudaprov {

Descriptor create_new_file(const fs::path& path, FileMode mode) {
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                           mode == FileMode::executable ? 0755 : 0644));
    if (!file) throw_errno("write", path);
    return file;
}

Descriptor open_for_appending(const fs::path& path) {
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644));
    if (!file) throw_errno("write", path);
    return file;
}

Descriptor open_for_random_reads(const fs::path& path) {
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file) ::posix_fadvise(file.get(), 0, 0, POSIX_FADV_RANDOM);
    return file;
}

std::size_t read_at(const Descriptor& file, std::uint64_t offset, std::span<std::byte> buffer) {
    const ssize_t count =
        ::pread(file.get(), buffer.data(), buffer.size(), static_cast<off_t>(offset));
    return count < 0 ? 0 : static_cast<std::size_t>(count);
}

void write_all(const Descriptor& file, std::string_view content, const fs::path& path) {
    while (!content.empty()) {
        const ssize_t count = ::write(file.get(), content.data(), content.size());
        if (count < 0 && errno != EINTR) throw_errno("write", path);
        if (count > 0) content.remove_prefix(static_cast<std::size_t>(count));
    }
}

void truncate_file(const Descriptor& file, const fs::path& path) {
    if (::ftruncate(file.get(), 0) != 0) throw_errno("write", path);
}

void start_flushing(const Descriptor& file) {
    // Reusing those pages costs the kernel far less than finding new ones.
    ::posix_fadvise(file.get(), 0, 0, POSIX_FADV_DONTNEED);
}

}  // namespace cudaprov
