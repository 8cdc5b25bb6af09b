#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Completes a candidate with the best toolkit for which there are also a driver and libraries.
Attempt choose_toolkit(const Request& request, const Manifest& manifest,
                       const PartialStack& partial);

}  // namespace cudaprov
