#pragma once

#include "resolve/conflict.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Returns the best stack, without side effects. Throws NoStack, with the nearest alternatives,
// and InputError for what the host's system lacks.
Stack resolve(Request request, const Manifest& of_any_system);

}  // namespace cudaprov
