#pragma once

#include "store/home.hpp"

namespace cudaprov {

// On Windows, the user's PATH and CUDA_PATH lead to the default environment's CUDA. With no link to
// go through, they name a generation, and so are set again whenever that changes.

bool are_default_variables_stale(const Home& home);
// With no default, or one without CUDA, they become what they were. It can be repeated, wherever it
// was stopped.
void refresh_default_variables(const Home& home);

}  // namespace cudaprov
