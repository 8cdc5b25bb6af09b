#pragma once

#include "verify/verifier.hpp"

namespace cudaprov {

// Imports the project that the environment's file is for, or that lies beside that file.
Checks verify_project(const Environment& environment, const Manifest& manifest,
                      std::chrono::seconds time_limit);

}  // namespace cudaprov
