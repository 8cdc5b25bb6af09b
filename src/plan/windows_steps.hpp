#pragma once

#include "plan/plan.hpp"

namespace cudaprov {

// Adds what the user has to install on Windows, since it takes an administrator.
void plan_windows_by_hand(const Manifest& manifest, Plan& plan);

}  // namespace cudaprov
