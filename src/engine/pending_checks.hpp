#pragma once

#include "engine/executor.hpp"
#include "engine/inputs.hpp"

namespace cudaprov {

// What is due at every apply, even with nothing to change: recording the file and the GPUs as they
// now are, and the checks that failed or that a reboot put off.
void catch_up(const Environment& environment, const Inputs& inputs, Services& services,
              const VerifyOptions& verify, bool skips_checks, Outcome& outcome);

}  // namespace cudaprov
