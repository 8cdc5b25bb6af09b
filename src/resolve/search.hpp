#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Tries framework releases, then toolkits, then libraries, each in order of preference.
Attempt search_stack(const Request& request, const Manifest& manifest);

}  // namespace cudaprov
