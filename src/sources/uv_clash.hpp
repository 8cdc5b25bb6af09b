#pragma once

#include "sources/stack_trials.hpp"
#include "sources/uv_inquiry.hpp"

namespace cudaprov {

// The user's own lines among the demands, as "a with b".
std::string users_part_of(const Demands& conflict);

// Throws what the user should hear of demands that have no answer, unless another stack has one.
[[noreturn]] void explain_clash(UvInquiry& inquiry, const std::optional<StackTrials>& trials,
                                const Demands& conflict);

}  // namespace cudaprov
