#pragma once

#include "engine/workspace.hpp"

namespace cudaprov {

// Brings the files of the workspace's lock, each checked by its digest, and no others. The CUDA
// files go to its destination. Throws ComponentUnavailable or PinnedFilesUnavailable.
void fetch(Workspace& workspace);

// The part of that which a repair needs.
void fetch_cuda(Workspace& workspace);

// Deletes what was downloaded from mirrors for conda, once it has been installed or packed.
void discard_downloads(const Workspace& workspace);

// The draft's Python, which is fetched and given its venv first if need be.
fs::path draft_python(Workspace& workspace);

// Calls `work` with the component's source. A failure of that becomes ComponentUnavailable.
void use_source(Workspace& workspace, const CudaComponent& component,
                const std::function<void(Source&)>& work);

}  // namespace cudaprov
