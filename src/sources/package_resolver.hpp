#pragma once

#include "sources/pip_request.hpp"

namespace cudaprov {

struct ResolvedPackages {
    Artifacts files;   // in the store's wheel cache
    Strings unlocked;  // folders and repositories, which have no file to lock
};

// Has pip resolve the frameworks and the user's packages together, keeping each locked version that
// still fits. pip says which files it chose only by downloading them.
ResolvedPackages pin_packages(const ClientContext& context, const PipRequest& request,
                              const fs::path& python);

}  // namespace cudaprov
