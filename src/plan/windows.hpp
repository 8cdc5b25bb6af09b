#pragma once

#include "plan/planner.hpp"

namespace cudaprov {

// cudaprov does not run on Windows, so this plan is the files to download and the steps to take.
Plan make_windows_plan(const Request& request, const Stack& stack, const Manifest& manifest,
                       const Home& home);

}  // namespace cudaprov
