#include "os/file_maker.hpp"

#include "os/open_file.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {

FileMaker::FileMaker(fs::path folder, std::int64_t modified)
    : m_path(std::move(folder)), m_modified(modified) {}

void FileMaker::add_folders(const std::string& path) const { create_folders(m_path / path); }

Descriptor FileMaker::create(const std::string& path, bool /*is_executable*/) const {
    if (Descriptor file = win32::open(m_path / path, GENERIC_WRITE, CREATE_NEW)) return file;
    remove_file(m_path / path);
    return create_new_file(m_path / path, FileMode::data);
}

void FileMaker::set_time(const Descriptor& file, const std::string& path) const {
    const FILETIME time = win32::file_time_of(m_modified);
    // sync_file_system takes a file with this time for one that has been flushed.
    if (::SetFileTime(win32::handle(file), nullptr, nullptr, &time) == 0 ||
        ::FlushFileBuffers(win32::handle(file)) == 0)
        win32::throw_last_error("write", m_path / path);
}

// A file has at most 1,023 links, and exFAT has none.
void FileMaker::share(const std::string& original, const std::string& path) {
    if (try_hard_link(original, m_path / path)) link_or_copy(original, m_path / path);
}

void FileMaker::copy(const std::string& original, const std::string& path) const {
    const ByteStream next = stream_file(original);
    const Descriptor file = create(path, false);
    for (auto bytes = next(); !bytes.empty(); bytes = next()) write_all(file, bytes, m_path / path);
    set_time(file, path);
}

void FileMaker::write(const std::string& path, std::string_view content, bool is_executable) const {
    const Descriptor file = create(path, is_executable);
    write_all(file, content, m_path / path);
    set_time(file, path);
}

}  // namespace cudaprov
