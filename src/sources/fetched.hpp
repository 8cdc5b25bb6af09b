#pragma once

#include "store/store.hpp"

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
    Artifacts packages;  // in the store's wheel cache
    Strings unlocked;    // packages in folders and repositories, which have no file to lock
    // Whether pip has found `packages` to be all that the file's lines need.
    bool packages_suffice = false;
    fs::path built_wheel;
};

}  // namespace cudaprov
