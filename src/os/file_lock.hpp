#pragma once

#include <optional>

#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace cudaprov {

// Returns 0 or errno, and tries again when a signal interrupts it.
int take_flock(const Descriptor& file, int operation);

// An advisory lock, held until destruction. On a file system without locks it is always granted.
class FileLock {
public:
    // Creates the file.
    static std::optional<FileLock> try_exclusive(const fs::path& path);
    // Needs only read access, and passes to a program that replaces this one.
    static FileLock shared(const fs::path& path);

private:
    explicit FileLock(Descriptor file) : m_file(std::move(file)) {}
    Descriptor m_file;
};

}  // namespace cudaprov
