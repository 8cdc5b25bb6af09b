#pragma once

#include "model/framework.hpp"
#include "model/spec.hpp"

namespace cudaprov {

// An env.yaml's entry for a framework. Paths are relative to `base`.
FrameworkConstraint read_framework_constraint(const Node& node, const Component& id,
                                              const Framework& framework, const fs::path& base);

}  // namespace cudaprov
