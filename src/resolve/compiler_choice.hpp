#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// For `compiler: true`, adds nvcc and a gcc that it accepts to a candidate that has its toolkit.
MaybeViolation choose_compiler(const Request& request, const Manifest& manifest,
                               PartialStack& partial);

// Adds a ptxas that knows every GPU, with libdevice beside it.
MaybeViolation choose_ptxas(const Request& request, const Manifest& manifest,
                            PartialStack& partial);

}  // namespace cudaprov
