#pragma once

#include "base/path.hpp"

namespace cudaprov {

// Moves the one wheel that was installed under `prefix` for `python` to the new `folder`, and lays
// it out as in its archive again. False when none is there.
bool restore_wheel(const fs::path& prefix, const fs::path& python, const fs::path& folder);

}  // namespace cudaprov
