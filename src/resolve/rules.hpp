#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

using Violations = std::vector<Violation>;

// Each gives the rules that the newest component of a stack breaks, most telling first.
Violations check_framework(const Request& request, const Member& member);
Violations check_toolkit(const Request& request, const Manifest& manifest,
                         const PartialStack& partial);
Violations check_library(const PartialStack& partial, const Component& name,
                         const LibraryRelease& release);

// Whether the framework can load the toolkit in place of the one that it was built with.
bool toolkit_suits(const Manifest& manifest, const FrameworkBuild& build, const CudaSeries& series);

// The newest of `targets` whose machine code the GPU runs; empty when it runs none.
Version target_for(const std::vector<Version>& targets, const Gpu& gpu);

bool has_wheel_for(const Request& request, const Member& member, const Version& python);

// The GPUs for which the framework has no machine code, only PTX that the driver must compile.
std::vector<Gpu> reached_by_ptx_only(const FrameworkBuild& build, const std::vector<Gpu>& gpus);

}  // namespace cudaprov
