#pragma once

#include <functional>
#include <map>

#include "model/platform.hpp"
#include "os/files.hpp"

namespace cudaprov {

struct UnpackOptions {
    // Members whose path fails it are skipped.
    std::function<bool(const std::string&)> is_wanted = [](const std::string&) { return true; };
    std::function<void(std::size_t)> on_progress{};  // as for walk_archive
    std::uint64_t most_bytes = 64'000'000'000;
    std::size_t most_entries = 500'000;
    std::uint64_t largest_hashed = UINT64_MAX;  // a larger file gets no digest
    // For Windows, a link to a file becomes a hard link and any other is skipped. A name that
    // Windows would change or confuse with another is refused.
    const Platform* platform = &k_platform;
};

// sha256 by relative path.
using Digests = std::map<std::string, std::string>;

// Unpacks an archive, whatever its name, or copies a folder, into the existing and empty `folder`.
// Throws Error for an entry that would land or lead outside it, for anything but files, folders
// and links, and past the limits. Returns the digests of the files that it wrote.
Digests unpack(const fs::path& source, const fs::path& folder, const UnpackOptions& options = {});

}  // namespace cudaprov
