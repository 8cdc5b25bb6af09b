#pragma once

#include "base/json.hpp"
#include "plan/step.hpp"

namespace cudaprov {

// The `actions` that scripts read. A repair is one for each of its problems.
Json steps_json(const Steps& steps);

}  // namespace cudaprov
