#pragma once

#include <vector>

#include "base/path.hpp"

namespace cudaprov {

// Moves the one wheel that was installed under `prefix` for `python` to the new `folder`, and lays
// it out as in its archive again. False when none is there.
bool restore_wheel(const fs::path& prefix, const fs::path& python, const fs::path& folder);

// Moves each wheel that was installed under `prefix` to a prefix of its own in `folder`, which is
// named after its package, and returns those. Wheels that list the same file stay behind, since one
// of them has written over the other.
std::vector<fs::path> split_prefix(const fs::path& prefix, const fs::path& site,
                                   const fs::path& folder);

}  // namespace cudaprov
