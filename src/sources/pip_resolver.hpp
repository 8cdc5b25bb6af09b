#pragma once

#include "sources/package_problem.hpp"

namespace cudaprov {

// pip says which files it chose only by downloading them, so its wheels are stored too.
PackageSolution resolve_with_pip(const PackageProblem& problem);

}  // namespace cudaprov
