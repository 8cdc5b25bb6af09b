#pragma once

#include "base/sha256.hpp"
#include "os/files.hpp"

namespace cudaprov {

// Gives a plain file that time, and its content to `hasher` unless that is null. Nothing for any
// other kind of file. On Linux it becomes read-only; on Windows such a file could not be deleted.
// There it is also flushed, since opening it again is slow and no call flushes a whole volume.
std::optional<FileFacts> stamp_file(const fs::path& path, std::int64_t modified, Hasher* hasher);

}  // namespace cudaprov
