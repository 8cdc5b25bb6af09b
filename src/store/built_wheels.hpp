#pragma once

#include "store/store.hpp"

// The wheels of source builds. Each is kept by its build's key and its source's revision: a
// commit, or the digest of a folder.
namespace cudaprov {

// Empty when only fetching the ref can tell.
std::string known_revision(const SourceBuild& build, const std::optional<Lock>& lock);

std::optional<StoreEntry> find_built_wheel(const Home& home, const SourceBuild& build,
                                           const std::string& revision);

// Moves the wheel's folder, with whatever else is in it, into the store.
StoreEntry keep_built_wheel(const Home& home, const SourceBuild& build, const std::string& revision,
                            const fs::path& wheel);

}  // namespace cudaprov
