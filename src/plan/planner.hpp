#pragma once

#include "plan/plan.hpp"
#include "plan/state.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// What a plan says of its inputs, with no steps yet.
Plan empty_plan(const Request& request, const Stack& stack, const State& state);

// Every change that takes the disk from `state` to `stack`. It changes nothing.
Plan make_plan(const Request& request, const Stack& stack, const State& state);

}  // namespace cudaprov
