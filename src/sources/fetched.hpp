#pragma once

#include "store/wheel_layout.hpp"

namespace cudaprov {

// conda's Python or gcc, with all that it depends on.
struct CondaFiles {
    Artifacts files;
    // One for each file. It is missing where the user's own cache has the package only unpacked.
    std::vector<fs::path> archives;
};

// The files of a lock, on this machine.
struct Fetched {
    std::vector<StoreEntry> cuda;  // in the lock's order
    CondaFiles python;
    CondaFiles gcc;
    std::vector<Wheel> wheels;  // of the Python packages, locked or not
};

}  // namespace cudaprov
