#pragma once

#include "engine/job.hpp"

namespace cudaprov {

// Throws InputError unless the file can be bundled, and `folder` is new, empty or a bundle.
void require_bundleable(const Spec& spec, const fs::path& folder);

// Fills `folder` with all that applying the job's stack needs, but for the driver. `document` is
// the env.yaml. What an earlier bundle there has is not fetched again.
Bundle make_bundle(const Job& job, const Node& document, const fs::path& folder);

}  // namespace cudaprov
