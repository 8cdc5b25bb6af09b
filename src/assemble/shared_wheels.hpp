#pragma once

#include "assemble/prefix_layout.hpp"
#include "store/generation.hpp"

namespace cudaprov {

// The prefix of a generation whose CUDA came with a framework: the store's `entries`, and links to
// the libraries and headers of NVIDIA's wheels in the venv. Whichever path the loader takes then
// leads to the same file. On Windows they are hard links, and the DLLs may be in the framework's
// own wheel.
Layout lay_out_shared_prefix(const Generation& generation, std::vector<StoreEntry> entries,
                             const PrefixContents& contents);

}  // namespace cudaprov
