#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/path.hpp"
#include "os/descriptor.hpp"

namespace cudaprov {

enum class FileMode : std::uint8_t { data, executable };

// Throws when `path` exists.
Descriptor create_new_file(const fs::path& path, FileMode mode);
// Creates the file if it is missing.
Descriptor open_for_appending(const fs::path& path);
// Turns read-ahead off. The descriptor is empty when the file cannot be opened.
Descriptor open_for_random_reads(const fs::path& path);

// Returns how many bytes it read, which is 0 after a failure.
std::size_t read_at(const Descriptor& file, std::uint64_t offset, std::span<std::byte> buffer);

// In these two, `path` names the file in an error.
void write_all(const Descriptor& file, std::string_view content, const fs::path& path);
void truncate_file(const Descriptor& file, const fs::path& path);

// Starts writing the file to the disk without waiting, and drops what is written from the cache.
void start_flushing(const Descriptor& file);

}  // namespace cudaprov
