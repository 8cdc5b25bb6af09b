#pragma once

#include "base/progress.hpp"
#include "plan/step.hpp"
#include "store/home.hpp"

namespace cudaprov {

struct Collection {
    Home home;
    std::vector<Unlink> removed;  // each with the bytes that it frees
    Steps dropped;                // what users had put into those generations
    Strings spared;               // what would have gone, and why it stays
    std::uint64_t bytes = 0;      // a file counts once its last name is gone
};

struct CollectOptions {
    int keep = 2;  // generations of each environment: the current one and those before it
    bool dry_run = false;
    bool force = false;  // a generation goes even with files that a user added
};

// Deletes the generations beyond those, then all that no remaining one needs.
Collection collect_garbage(const std::optional<Scope>& scope, const CollectOptions& options,
                           Progress& progress);

}  // namespace cudaprov
