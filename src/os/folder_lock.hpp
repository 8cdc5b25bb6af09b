#pragma once

#include <functional>

#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace cudaprov {

// One process's right to change a folder, held until destruction. It is a file lock, or, where the
// file system has none, a link that names the process.
class FolderLock {
public:
    // Waits. `on_wait` gets a description of the holder, once.
    FolderLock(fs::path file, const std::function<void(const std::string&)>& on_wait);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    // False when the path holds something that no holder wrote, and a holder would overwrite.
    static bool is_usable(const fs::path& file);
    // Whether a live process holds it now.
    static bool is_held(const fs::path& file);
    // That process, as `on_wait` would be told.
    static std::string holder_of(const fs::path& file);

private:
    void take_by_link(const std::function<void(const std::string&)>& on_wait);

    fs::path m_path;
    Descriptor m_file;
    bool m_by_link = false;
};

}  // namespace cudaprov
