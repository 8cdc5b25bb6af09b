#pragma once

#include "store/sealed_file.hpp"

namespace cudaprov {

// A file of a folder that is made of links, and where its content is.
struct LinkedFile {
    SealedFile file;
    fs::path original;  // unused for a symlink
};
using Layout = std::vector<LinkedFile>;

// Creates the files under `folder`, replacing those that are there one at a time. A file is copied
// where it cannot be hard-linked.
void link_files(const fs::path& folder, const Layout& files);

}  // namespace cudaprov
