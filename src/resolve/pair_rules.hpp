#pragma once

#include "resolve/rules.hpp"

namespace cudaprov {

// Checks that two frameworks, which each work alone, can share one Python and one CUDA.
MaybeViolation check_pair(const Request& request, const Manifest& manifest, const Member& one,
                          const Member& other);

}  // namespace cudaprov
