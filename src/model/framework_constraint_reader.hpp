#pragma once

#include "model/framework.hpp"
#include "model/spec.hpp"

namespace cudaprov {

// An env.yaml's `tensorflow`, `pytorch` or `jax`. Paths are relative to `base`.
FrameworkConstraint read_framework_constraint(const Node& node, const Framework& framework,
                                              const fs::path& base);

}  // namespace cudaprov
