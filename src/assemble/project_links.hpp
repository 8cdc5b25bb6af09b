#pragma once

#include "plan/plan.hpp"

namespace cudaprov {

// A project that compiles is installed as a wheel, and Python takes its folder for the package when
// it starts there. So that folder gets links to the compiled modules, which follow `current`.
void link_compiled_modules(const Plan& plan, const Generation& generation);

}  // namespace cudaprov
