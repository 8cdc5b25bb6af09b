#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"
#include "sources/fetched.hpp"

// Pins and fetches conda's Python or gcc. Neither function installs anything.
namespace cudaprov {

// Has the client solve for the program. That downloads it too, as only then are digests known.
CondaFiles pin_conda_program(const ClientContext& context, const Plan& plan,
                             const Component& program);

// From the cache, a mirror or the client. Throws PinnedFilesUnavailable when the client fails.
CondaFiles fetch_conda_program(const ClientContext& context, const Plan& plan,
                               const Component& program, const Artifacts& files);

}  // namespace cudaprov
