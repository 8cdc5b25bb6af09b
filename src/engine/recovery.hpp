#pragma once

#include "plan/step.hpp"
#include "store/home.hpp"

namespace cudaprov {

// Whether an interrupted command left anything, in the data folder or in that environment.
bool has_stale_files(const Home& home, const std::string& name);

// Finishes or undoes what interrupted commands left. The caller has the data folder's lock.
void recover(const Home& home);

// All that is left of `remove` once it has renamed `current`. Returns what it undid.
Steps finish_removal(const Home& home, const std::string& name);

// Whether that is still to be done.
bool is_half_removed(const Home& home, const std::string& name);

}  // namespace cudaprov
