#include "os/file_maker.hpp"

#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "os/open_file.hpp"

namespace cudaprov {

FileMaker::FileMaker(fs::path folder, std::int64_t modified)
    : m_path(std::move(folder)),
      m_folder(::open(m_path.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)),
      m_modified(modified) {
    if (!m_folder) throw_errno("open", m_path);
}

void FileMaker::add_folders(const std::string& path) const {
    const auto make = [&] {
        return ::mkdirat(m_folder.get(), path.c_str(), 0777) == 0 || errno == EEXIST;
    };
    if (path.empty() || make()) return;
    if (errno == ENOENT) {
        add_folders(path.substr(0, path.rfind('/', path.size() - 2) + 1));
        if (make()) return;
    }
    throw_errno("create", m_path / path);
}

Descriptor FileMaker::create(const std::string& path, bool is_executable) const {
    const auto open_new = [&] {
        return ::openat(m_folder.get(), path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                        is_executable ? 0777 : 0666);
    };
    int file = open_new();
    if (file < 0 && errno == EEXIST && ::unlinkat(m_folder.get(), path.c_str(), 0) == 0)
        file = open_new();
    if (file < 0) throw_errno("create", m_path / path);
    return Descriptor(file);
}

void FileMaker::set_time(const Descriptor& file, const std::string& path) const {
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {m_modified, 0}}};
    if (::futimens(file.get(), times.data()) != 0) throw_errno("touch", m_path / path);
}

bool FileMaker::clone(const std::string& original, const std::string& path) const {
    const Descriptor source(::open(original.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!source || ::fstat(source.get(), &status) != 0) throw_errno("read", original);
    const Descriptor file = create(path, (status.st_mode & S_IXUSR) != 0);
    if (::ioctl(file.get(), FICLONE, source.get()) != 0) return false;
    set_time(file, path);
    return true;
}

void FileMaker::share(const std::string& original, const std::string& path) {
    if (m_may_clone && clone(original, path)) return;
    m_may_clone = false;
    const auto link = [&] {
        return ::linkat(AT_FDCWD, original.c_str(), m_folder.get(), path.c_str(), 0) == 0;
    };
    if (link() || (errno == EEXIST && ::unlinkat(m_folder.get(), path.c_str(), 0) == 0 && link()))
        return;
    copy(original, path);
}

void FileMaker::copy(const std::string& original, const std::string& path) const {
    const Descriptor source(::open(original.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!source || ::fstat(source.get(), &status) != 0) throw_errno("read", original);
    const Descriptor file = create(path, (status.st_mode & S_IXUSR) != 0);
    std::array<char, 32768> buffer{};
    while (const ssize_t count = ::read(source.get(), buffer.data(), buffer.size())) {
        if (count < 0 && errno != EINTR) throw_errno("read", original);
        if (count > 0)
            write_all(file, {buffer.data(), static_cast<std::size_t>(count)}, m_path / path);
    }
    set_time(file, path);
}

void FileMaker::write(const std::string& path, std::string_view content, bool is_executable) const {
    const Descriptor file = create(path, is_executable);
    write_all(file, content, m_path / path);
    set_time(file, path);
}

}  // namespace cudaprov
