#pragma once

#include <atomic>
#include <cstdint>
#include <string>

#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace cudaprov {

// Makes files below one folder, by the ten thousand, and from several threads. Paths are relative
// to it, and plain strings, since fs::path would take longer to parse them than the kernel does.
// Whatever is at a path is replaced, and never written through.
class FileMaker {
public:
    // Files that are not hard links get the time `modified`.
    FileMaker(fs::path folder, std::int64_t modified);

    // Creates a folder and those above it. The path is empty, or ends in a slash.
    void add_folders(const std::string& path) const;
    // A reflink where the file system has them, else a hard link, else a copy.
    void share(const std::string& original, const std::string& path);
    // A file that its owner may write to.
    void copy(const std::string& original, const std::string& path) const;
    void write(const std::string& path, std::string_view content, bool is_executable) const;

private:
    [[nodiscard]] Descriptor create(const std::string& path, bool is_executable) const;
    [[nodiscard]] bool clone(const std::string& original, const std::string& path) const;
    void set_time(const Descriptor& file, const std::string& path) const;

    fs::path m_path;
    Descriptor m_folder;
    std::int64_t m_modified;
    std::atomic<bool> m_may_clone = true;
};

}  // namespace cudaprov
