#pragma once

#include "engine/planning.hpp"

namespace cudaprov {

// Runs `work`. While a source fails and another has the component, it gives `adopt` a plan without
// that source, which is to replace `plan`, and runs `work` again. It does the same when the Python
// packages need another stack.
void with_fallbacks(Planning& planning, const Plan& plan, const std::function<void()>& work,
                    const std::function<void(Plan)>& adopt);

}  // namespace cudaprov
