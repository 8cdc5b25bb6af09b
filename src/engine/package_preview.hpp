#pragma once

#include "engine/planning.hpp"

namespace cudaprov {

// For `plan --resolve`: asks the indexes for the plan's Python packages, and adds them to it. It
// runs no build, and writes only to the cache.
void preview_packages(Planning& planning, Plan& plan);

}  // namespace cudaprov
