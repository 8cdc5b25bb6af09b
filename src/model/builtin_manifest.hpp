#pragma once

#include "model/manifest.hpp"
#include "os/files.hpp"

namespace cudaprov {

// The manifest built into the binary, with the files of each of `overlays` laid over it.
Manifest load_manifest(const std::vector<fs::path>& overlays = {},
                       const Platform& platform = k_linux);

}  // namespace cudaprov
