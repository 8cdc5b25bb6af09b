#pragma once

#include "base/progress.hpp"
#include "plan/action.hpp"
#include "store/environment.hpp"

namespace cudaprov {

// Each takes the data folder's lock, and returns what it changed.

// Makes `name` the default; an empty name leaves none.
Actions use_environment(const Home& home, const std::string& name, Progress& progress);

// Deletes every generation, and undoes being the default. The store keeps its entries.
// Throws Error while a job runs in the environment.
Actions remove_environment(const Environment& environment, Progress& progress);

// Makes an earlier generation current: `number`, or when that is empty the one before. It needs no
// network, and refuses one whose files are damaged.
Actions roll_back(const Environment& environment, const std::string& number, Progress& progress);

}  // namespace cudaprov
