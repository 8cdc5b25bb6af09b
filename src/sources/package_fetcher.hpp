#pragma once

#include "sources/pip_request.hpp"

namespace cudaprov {

// Puts pinned Python packages into the store's wheel cache, from a mirror or through pip, which
// checks each digest before it opens the file. `python` is called only if pip is needed.
// Returns whether they are known to be all that the request needs. Throws PinnedFilesUnavailable
// when only resolving again can find them, correct them or tell that they are whole.
bool fetch_packages(const ClientContext& context, const PipRequest& request, const Artifacts& files,
                    const std::function<fs::path()>& python);

}  // namespace cudaprov
