#pragma once

#include "engine/workspace.hpp"

namespace cudaprov {

// Puts the archives of the pinned Python packages into a bundle. Returns the tools that it packs
// with them: uv, and pip with its build tools.
Artifacts pack_packages(Workspace& workspace, const BundleDestination& bundle);

}  // namespace cudaprov
