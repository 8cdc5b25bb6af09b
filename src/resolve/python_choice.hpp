#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Chooses a Python that the frameworks have wheels for: the locked one, else an installed one, else
// the newest from conda.
MaybeViolation choose_python(const Request& request, const Manifest& manifest,
                             PartialStack& partial);

}  // namespace cudaprov
