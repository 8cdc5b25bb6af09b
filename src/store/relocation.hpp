#pragma once

#include "store/environment.hpp"

namespace cudaprov {

// Whether profile.sh is as it was written, and leads to this environment.
bool has_intact_profile(const Generation& generation);

// Why a program started in the generation would be some other one, in a sentence: it was built at
// another path, or its Python is gone. Empty when all is well.
std::string why_not_runnable(const Generation& generation);

// Throws Error when they would.
void require_runnable(const Environment& environment);

}  // namespace cudaprov
