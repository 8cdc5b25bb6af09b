#pragma once

#include "engine/workspace.hpp"

namespace cudaprov {

// Holds the stack to what its Python packages turn out to need. These throw StackOutdated when that
// is another stack, and NoStack when there is none.

// By the names of the resolved files: the frameworks among them, and the extensions that have a
// wheel.
void review_solution(Workspace& workspace, const PackageSolution& solution);
// Fetches and reads the files that may have binaries, before a toolkit is downloaded for nothing.
void review_likely_wheels(Workspace& workspace, const Artifacts& files);
// Reads every wheel, and marks the GPU builds that a build for the CPU would hide.
void review_wheels(Workspace& workspace, std::vector<Wheel>& wheels);

}  // namespace cudaprov
