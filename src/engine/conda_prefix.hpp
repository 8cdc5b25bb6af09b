#pragma once

#include "engine/job.hpp"
#include "sources/conda.hpp"

namespace cudaprov {

// The machine's client, or else a micromamba that is fetched into the data folder.
Conda conda_for(const Job& job);

// Installs conda's Python or gcc at `prefix`: the lock's files while they can be had, else what
// `specs` solve to. Lists what went in.
Artifacts create_conda_prefix(const Job& job, const Component& component, const Strings& specs,
                              const fs::path& prefix);

}  // namespace cudaprov
