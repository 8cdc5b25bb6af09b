#pragma once

#include "base/progress.hpp"
#include "plan/step.hpp"
#include "store/home.hpp"

namespace cudaprov {

// Throws Error when the downloads cannot fit in the data folder, and notes when they may not.
void require_disk_space(const Home& home, const Steps& steps, Progress& progress);

}  // namespace cudaprov
