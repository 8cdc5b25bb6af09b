#pragma once

#include "resolve/request.hpp"
#include "resolve/rules.hpp"

namespace cudaprov {

// What the Python packages in a stack's findings ask of its GPUs, its toolkit and its libraries.

// Whether any of those targets, such as "sm_86", runs on the GPU.
bool code_serves(const Strings& code, const Gpu& gpu);
Violations check_package_code(const Stack& stack);

// For each package, the toolkits that have what it loads. Those that matter most come first.
std::vector<std::vector<const CudaSeries*>> toolkits_for_packages(const Request& request,
                                                                  const Manifest& manifest,
                                                                  const Stack& stack);

// For a stack whose toolkit is chosen: adds NVIDIA's wheels for the libraries that it lacks, where
// they can lie beside its own.
Violations add_package_libraries(const Request& request, const Manifest& manifest,
                                 PartialStack& partial);

// These are about cuDNN or NCCL. The first returns null when no package loads it.
const PackageNeeds* package_that_loads(const Manifest& manifest, const Stack& stack,
                                       const Component& library);
Violations check_package_library(const Manifest& manifest, const Stack& stack,
                                 const Component& library, const Version& version);
Violation library_left_out(const Manifest& manifest, const PackageNeeds& needs,
                           const Component& library);

// "ctranslate2 4.9 loads libcublas.so.12", of a library that the newest other major lacks. Empty
// when there is none.
std::string why_packages_need(const Manifest& manifest, const Stack& stack,
                              const CudaSeries& series);
std::string why_wheels_are_added(const Manifest& manifest, const PartialStack& partial);

}  // namespace cudaprov
