#pragma once

#include "model/user_release.hpp"
#include "sources/user_file_info.hpp"

namespace cudaprov {

// Says which of the manifest's releases a `from:` is, and for a library which CUDA it serves.
// `own` has its package already.
void match_with_manifest(const Manifest& manifest, const UserFileInfo& facts, UserRelease& own);

// NVIDIA's file with that digest; null when the catalogue has none.
const Candidate* catalogued_candidate(const Manifest& manifest, const Component& component,
                                      const std::string& sha256);

// The same for a name.
const Candidate* candidate_with_file_name(const Manifest& manifest, const Component& component,
                                          const std::string& name);

}  // namespace cudaprov
