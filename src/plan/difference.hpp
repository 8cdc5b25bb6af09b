#pragma once

#include "store/generation.hpp"

namespace cudaprov {

// The one comparison of generations. The planner asks it with the files that it expects, and the
// executor again with those that were pinned. Returns the first difference, in words.
std::optional<std::string> difference_between(const GenerationSpec& current,
                                              const GenerationSpec& wanted, bool is_source_build);

}  // namespace cudaprov
