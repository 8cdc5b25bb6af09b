#pragma once

#include "engine/workspace.hpp"

namespace cudaprov {

// Whether a source build that has no wheel yet is built, which is the only way to pin it.
enum class Building : bool { refused, allowed };

// Names every file of the plan's generation, and installs none. What the plan has pinned already
// needs no client. Under --locked, it throws Error at the first component that differs.
Lock pin(Workspace& workspace, Building building);

// The part of that which a repair needs.
void pin_cuda(Workspace& workspace);
// The same, with gcc.
void pin_compilers(Workspace& workspace);

}  // namespace cudaprov
