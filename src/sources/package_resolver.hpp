#pragma once

#include "sources/package_problem.hpp"

namespace cudaprov {

// Resolves the frameworks and the user's packages together, with uv or else pip. Each locked
// version stays for as long as it fits. Throws NoStack when they clash.
PackageSolution pin_packages(PackageSupply& supply, Builds builds);

}  // namespace cudaprov
