#pragma once

#include "binary/library_scan.hpp"
#include "model/findings.hpp"
#include "model/manifest.hpp"

namespace cudaprov {

// What a wheel needs: the manifest's word where its binaries bear that out, and else theirs.
PackageNeeds needs_of_wheel(const Manifest& manifest, const std::string& name,
                            const std::string& version, const LibraryScans& scans);

// Whether a stack can supply the library: one of the toolkit's, cuDNN or NCCL.
bool is_stack_soname(const Manifest& manifest, const std::string& soname);

}  // namespace cudaprov
