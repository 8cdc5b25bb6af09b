#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// Throws what a failed `pip download` of the file's packages comes to: NoStack, naming the user's
// lines, when they cannot be satisfied; InputError when one is malformed; else SourceFailure.
[[noreturn]] void throw_pip_failure(const Plan& plan, const ProcessResult& outcome);

[[noreturn]] void throw_locked_package_missing(const Artifact& file, const ProcessResult& outcome);

}  // namespace cudaprov
