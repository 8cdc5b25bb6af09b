#pragma once

#include "doctor/clue.hpp"
#include "model/manifest.hpp"

namespace cudaprov {

// Finds the versions in the manifest that would fix `cause`, and adds them to the clue's facts.
// The fact `env_yaml` is a complete env.yaml, if a new environment would fix the cause.
void add_remedies(const Manifest& manifest, const Cause& cause, Clue& clue);

}  // namespace cudaprov
