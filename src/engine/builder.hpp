#pragma once

#include "engine/job.hpp"

namespace cudaprov {

// Builds the plan's stack in the empty `folder`. It is not marked complete.
Generation build_generation(const Job& job, const fs::path& folder);

// Restores a generation's prefix and store entries in place, fetching again what is damaged.
void repair_generation(const Job& job, const Generation& generation);

// The lock that such a build would have, with nothing installed. For a bundle, the files are put
// in place too.
Bundle name_files(const Job& job);

}  // namespace cudaprov
