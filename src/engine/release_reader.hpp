#pragma once

#include "engine/workspace.hpp"

namespace cudaprov {

// What the wheels say of a framework that is newer than the manifest. `files` are those that were
// resolved with it, and have been obtained. Throws Error when they do not say which CUDA it is for.
UnlistedRelease read_release(Workspace& workspace, const FrameworkComponent& framework,
                             const Artifacts& files);

}  // namespace cudaprov
