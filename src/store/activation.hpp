#pragma once

#include "store/profile.hpp"

// Entering and leaving an environment in a shell. What entering replaced is kept in a variable.
namespace cudaprov {

// The variables as they would be without the environment that is active in them. Folders and flags
// that were added since then stay, and so does a value that has been changed.
Variables without_environment(Variables variables);

// `settings`, and the one that remembers what they replace in `variables`.
std::vector<Setting> with_undo(std::vector<Setting> settings, const Variables& variables);

}  // namespace cudaprov
