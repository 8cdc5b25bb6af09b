#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Gives the candidate a Python that its framework has wheels for: the locked one, else the
// machine's, else the newest from conda.
MaybeViolation choose_python(const Request& request, const Manifest& manifest,
                             PartialStack& partial);

}  // namespace cudaprov
