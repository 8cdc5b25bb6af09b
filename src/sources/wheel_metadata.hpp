#pragma once

#include "store/store.hpp"

namespace cudaprov {

struct WheelMetadata {
    std::string name;  // normalised
    std::string version;
    Strings requirements;
    Strings extras;
};

// Reads a METADATA or a PKG-INFO.
WheelMetadata read_metadata(const fs::path& file);
fs::path metadata_file(const StoreEntry& wheel);

enum class Dependencies : bool { left_out, kept };

// Writes a wheel into `folder` that has a stored one's name, tags and metadata and nothing else, so
// that a client can resolve with it and download nothing. Its build number puts it before the real
// one.
fs::path write_placeholder(const StoreEntry& wheel, Dependencies dependencies,
                           const fs::path& folder);

}  // namespace cudaprov
