#pragma once

#include "resolve/conflict.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Returns working stacks near a request that has none, nearest first. Each is found by changing the
// file and resolving it again, so the suggested lines are known to work.
std::vector<Alternative> find_alternatives(const Request& request, const Manifest& manifest);

// Returns `stack`, with the env.yaml lines that move it away from the locked versions in `failure`.
Alternative alternative_to_lock(const Request& request, const Stack& stack,
                                const Condition& failure);

}  // namespace cudaprov
