#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// For `compiler: true`, adds nvcc and a supported gcc to a stack whose toolkit is chosen.
MaybeViolation choose_compiler(const Request& request, const Manifest& manifest,
                               PartialStack& partial);

// Adds a ptxas that supports every GPU, together with libdevice.
MaybeViolation choose_ptxas(const Request& request, const Manifest& manifest,
                            PartialStack& partial);

// Adds a C compiler for a framework that needs one at run time, where the machine has none.
void choose_run_time_compiler(const Request& request, const Manifest& manifest,
                              PartialStack& partial);

}  // namespace cudaprov
