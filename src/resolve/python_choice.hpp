#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Chooses a Python that the frameworks have wheels for: the locked one, else an installed one, else
// the newest from conda.
MaybeViolation choose_python(const Request& request, const Manifest& manifest,
                             PartialStack& partial);

// A source build with conda's gcc takes conda's Python too: that gcc has a C library of its own,
// and does not look where a distribution keeps part of Python's headers.
void match_python_to_compiler(const Request& request, const Manifest& manifest,
                              PartialStack& partial);

}  // namespace cudaprov
