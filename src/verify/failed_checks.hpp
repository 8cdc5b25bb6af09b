#pragma once

#include "store/generation.hpp"
#include "verify/check.hpp"

// These record the checks that failed during an apply. Every apply repeats them until they pass.
namespace cudaprov {

// Returns their ids. A damaged record counts as a failed `kernel` check, so it hides no failure.
Strings read_failed_checks(const Generation& generation);

// Returns the failures of `checks`, and those of `earlier` that could not run this time.
Strings still_failed(const Strings& earlier, const Checks& checks);

// An empty `ids` removes the record.
void write_failed_checks(const Generation& generation, const Strings& ids);

}  // namespace cudaprov
