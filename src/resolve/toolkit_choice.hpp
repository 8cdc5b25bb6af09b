#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Completes a stack with the best toolkit that also has a compatible driver and libraries.
Attempt choose_toolkit(const Request& request, const Manifest& manifest,
                       const PartialStack& partial);

}  // namespace cudaprov
