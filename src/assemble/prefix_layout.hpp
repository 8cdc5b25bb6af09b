#pragma once

#include "store/linker.hpp"
#include "store/store.hpp"

namespace cudaprov {

// What a prefix has beside shared libraries and headers, and what it is for.
struct PrefixContents {
    bool compiler = false;
    bool static_libraries = false;
    const Platform* platform = &k_platform;
    Version cuda{};  // chooses among the builds of a package that has several
};

// Arranges the packages' files as NVIDIA's installer would, and on Linux adds the soname links.
// Where two packages have one path, the earlier wins.
Layout lay_out_prefix(const std::vector<StoreEntry>& entries, const PrefixContents& contents = {});

// Creates the files under `prefix`, replacing those that are there one at a time.
void write_prefix(const fs::path& prefix, const Layout& files,
                  const Platform& platform = k_platform);

}  // namespace cudaprov
