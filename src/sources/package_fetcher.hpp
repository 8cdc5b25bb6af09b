#pragma once

#include "sources/pip_request.hpp"

namespace cudaprov {

// Puts pinned Python packages into the store's wheel cache, from a mirror or through pip, which
// checks each digest before it opens the file. `python` is called only if pip is needed.
// Throws PinnedFilesUnavailable when only resolving again can find them.
void fetch_packages(const ClientContext& context, const PipRequest& request, const Artifacts& files,
                    const std::function<fs::path()>& python);

}  // namespace cudaprov
