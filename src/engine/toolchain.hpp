#pragma once

#include "engine/workspace.hpp"

namespace cudaprov {

// The workspace's MakeToolchain. The framework and any other package that the plan has resolved are
// at the same versions there.
Variables make_toolchain(Workspace& workspace, const fs::path& folder, const Strings& requirements);

}  // namespace cudaprov
