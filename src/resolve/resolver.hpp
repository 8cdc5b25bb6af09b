#pragma once

#include "resolve/conflict.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Returns the best stack, without side effects. Throws NoStack, with the nearest alternatives.
Stack resolve(const Request& request, const Manifest& of_any_system);

}  // namespace cudaprov
