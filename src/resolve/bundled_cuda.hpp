#pragma once

#include "resolve/rules.hpp"
#include "resolve/source_lookup.hpp"

// PyTorch's wheels bundle CUDA. A second copy would waste space, and could shadow the bundled one.
namespace cudaprov {

// Returns the framework that bundles "cuda", "cudnn" or "nccl", or null if it is downloaded.
const Member* cuda_bundler_of(const Spec& spec, const PartialStack& partial,
                              const Component& component);

// Finds the file's CUDA and library constraints that the bundled versions do not satisfy.
Violations check_bundled_cuda(const Spec& spec, const Member& member);

// Every such wheel has the runtime as a library of its own, which its extensions link too.
inline bool is_runtime_soname(const std::string& soname) {
    return soname.starts_with("libcudart") || soname.starts_with("cudart64_");
}

// Returns a source with nothing to download.
SourceChoice bundled_source();

}  // namespace cudaprov
