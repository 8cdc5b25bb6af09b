#pragma once

#include "engine/job.hpp"
#include "store/store.hpp"

namespace cudaprov {

// Writes a generation's CUDA prefix and its profile.
void fill_prefix(const Generation& generation, const std::vector<StoreEntry>& entries);

// Gives a generation nvcc's host compiler. Lists what conda installed for that.
Artifacts create_compiler(const Job& job, const CompilerComponent& compiler,
                          const Generation& generation);

}  // namespace cudaprov
