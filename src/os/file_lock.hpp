#pragma once

#include <optional>

#include "os/descriptor.hpp"
#include "os/files.hpp"
#include "os/process_id.hpp"

namespace cudaprov {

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

// The process that holds a record lock on `path`, which is the kind that apt and dpkg take. Its id
// is -1 when it runs in another container.
std::optional<ProcessId> record_lock_holder(const fs::path& path);

}  // namespace cudaprov
