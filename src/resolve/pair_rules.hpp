#pragma once

#include "resolve/rules.hpp"

namespace cudaprov {

// Why two frameworks, which each work alone, cannot share one Python and one CUDA.
MaybeViolation check_pair(const Request& request, const Manifest& manifest, const Member& one,
                          const Member& other);

}  // namespace cudaprov
