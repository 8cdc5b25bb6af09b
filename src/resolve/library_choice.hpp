#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Adds cuDNN, NCCL or TensorRT, if the file or the framework needs it, to a stack whose toolkit is
// chosen.
MaybeViolation choose_library(const Request& request, const Manifest& manifest,
                              const Component& name, PartialStack& partial);

}  // namespace cudaprov
