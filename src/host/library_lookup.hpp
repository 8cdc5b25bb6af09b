#pragma once

#include <string>
#include <vector>

#include "base/path.hpp"

namespace cudaprov {

// One file that has a library's name.
struct LibraryCopy {
    fs::path path;
    // "LD_PRELOAD", "the run path", "LD_LIBRARY_PATH", "the loader's cache", "System32", "PATH" and
    // so on; empty when the loader does not look there.
    std::string via;
    std::string soname;  // the file's own; a DLL has none but its name
};

struct LibraryLookup {
    std::string name;
    std::vector<LibraryCopy> copies;  // in the loader's order, then those that it cannot find

    // Null when the loader finds none.
    [[nodiscard]] const LibraryCopy* picked() const {
        return copies.empty() || copies[0].via.empty() ? nullptr : copies.data();
    }
};

}  // namespace cudaprov
