#pragma once

#include "engine/workspace.hpp"

namespace cudaprov {

// Brings the files of the workspace's lock, each checked by its digest, and no others. A Python
// package that nothing needs leaves the lock. The CUDA files go to its destination. Throws
// ComponentUnavailable or PinnedFilesUnavailable.
void fetch(Workspace& workspace);

// Parts of that, for a repair, a source build or a bundle.
void fetch_python_packages(Workspace& workspace);
void fetch_all_but_packages(Workspace& workspace);
void fetch_cuda(Workspace& workspace);

// Deletes what was downloaded from mirrors for conda, once it has been installed or packed.
void discard_downloads(const Workspace& workspace);

// The draft's Python, which is fetched and given its venv first if need be.
fs::path draft_python(Workspace& workspace);

// Calls `work` with the component's source. A failure of that becomes ComponentUnavailable.
void use_source(Workspace& workspace, const CudaComponent& component,
                const std::function<void(Source&)>& work);

}  // namespace cudaprov
