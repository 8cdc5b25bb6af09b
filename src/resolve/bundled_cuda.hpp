#pragma once

#include "resolve/rules.hpp"
#include "resolve/source_lookup.hpp"

// PyTorch's wheels bring CUDA along. A second copy would be a waste, and could shadow theirs.
namespace cudaprov {

// The framework that the stack's "cuda", "cudnn" or "nccl" comes with; null when it is fetched.
const Member* cuda_bundler_of(const Spec& spec, const PartialStack& partial,
                              const Component& component);

// What the file asks of CUDA and its libraries that the framework's own cannot give.
Violations check_bundled_cuda(const Spec& spec, const Member& member);

// A supply with nothing to fetch.
SourceChoice bundled_source();

}  // namespace cudaprov
