#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

using Violations = std::vector<Violation>;

constexpr const char* k_no_kernel_image =
    "The GPU would be found, and the first operation on it would fail with \"no kernel image is "
    "available for execution on the device\".";

// `targets` completes "X has code for ...".
Violation no_code_for(const char* id, const std::string& subject, const std::string& targets,
                      const Gpu& gpu, const char* symptom);

// Each returns the rules that the last added component violates, most informative first.
Violations check_framework(const Request& request, const Member& member);
Violations check_toolkit(const Request& request, const Manifest& manifest,
                         const PartialStack& partial);
Violations check_library(const PartialStack& partial, const Component& name,
                         const LibraryRelease& release);

// Whether the framework can load the toolkit in place of the one that it was built with.
bool is_toolkit_compatible(const Manifest& manifest, const FrameworkBuild& build,
                           const CudaSeries& series);

// Returns the newest of `targets` whose machine code the GPU runs, or an empty version.
Version target_for(const std::vector<Version>& targets, const Gpu& gpu);

bool has_wheel_for(const Request& request, const Member& member, const Version& python);

// Returns the GPUs for which the framework has only PTX, which the driver must compile.
std::vector<Gpu> reached_by_ptx_only(const FrameworkBuild& build, const std::vector<Gpu>& gpus);

}  // namespace cudaprov
