#pragma once

#include "plan/planner.hpp"

namespace cudaprov {

// Adds what a new generation would install and drop, and whatever blocks that.
void plan_contents(const Request& request, const State& state, Plan& plan);

// The files of one CUDA component. Those that `locked` names are pinned.
PlannedFiles plan_cuda_files(const CudaComponent& component, const Artifacts& locked,
                             const State& state, const Plan& plan);

}  // namespace cudaprov
