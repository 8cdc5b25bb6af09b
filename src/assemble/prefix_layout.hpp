#pragma once

#include "store/linker.hpp"
#include "store/store.hpp"

namespace cudaprov {

// What a prefix has beside shared libraries and headers.
struct PrefixContents {
    bool compiler = false;
    bool static_libraries = false;
};

// Arranges the packages' files as NVIDIA's installer would, and adds the soname links.
// Where two packages have one path, the earlier wins.
Layout lay_out_prefix(const std::vector<StoreEntry>& entries, const PrefixContents& contents = {});

// Creates the files under `prefix`, replacing those that are there one at a time.
void write_prefix(const fs::path& prefix, const Layout& files);

}  // namespace cudaprov
