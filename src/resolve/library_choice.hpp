#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Adds cuDNN, NCCL or TensorRT, when the file or the framework wants it, to a candidate that has
// its toolkit.
MaybeViolation choose_library(const Request& request, const Manifest& manifest,
                              const Component& name, PartialStack& partial);

}  // namespace cudaprov
