#pragma once

#include "model/manifest.hpp"

namespace cudaprov {

// What a `from:` turned out to hold.
struct UserRelease {
    Candidate candidate;
    std::vector<LibraryRelease> builds;  // that a library may be
    Strings files;  // of a toolkit: its libraries and programs; empty when it is NVIDIA's own
    Strings warnings;

    // A URL that has not been fetched yet stands for whichever release fits.
    [[nodiscard]] bool is_unread() const { return candidate.version.empty(); }
    [[nodiscard]] bool has_file(const std::string& name) const {
        return files.empty() || has(files, name);
    }
};

}  // namespace cudaprov
