#pragma once

#include "sources/package_problem.hpp"

namespace cudaprov {

// Gives the packages that pip would, and downloads none that has a wheel. Nothing when uv could not
// do the work, so that pip has to.
std::optional<PackageSolution> resolve_with_uv(const Uv& uv, const PackageProblem& problem);

}  // namespace cudaprov
