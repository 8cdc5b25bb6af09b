#pragma once

#include <map>

#include "model/requirement.hpp"

namespace cudaprov {

// One package of another tool's lock.
struct LockedPackage {
    std::string name;  // normalised
    std::string version{};
    std::string marker{};  // where it is this version that holds; empty for everywhere
    // "git+URL@COMMIT", an archive's URL, or a path from the lock; empty for one on an index.
    std::string place{};
    bool is_editable = false;
    std::string index{};  // empty for the default one
    Strings hashes{};
    // Requirements with no versions, by the extra that brings them. The empty one is always needed.
    std::map<std::string, Strings> needs{};
};

// A uv.lock, a poetry.lock, a pylock.toml or a Pipfile.lock.
struct ProjectLock {
    fs::path path;
    std::string digest{};
    std::string python{};  // as pip writes a range; empty for any
    std::vector<LockedPackage> packages{};
    bool is_flat = false;  // it says what to install, and not what needs what

    // They hold each package from an index to its version.
    [[nodiscard]] std::vector<Requirement> constraints() const;
};

// Whether the file is named as one of them.
bool is_project_lock(const fs::path& path);
// Throws InputError.
ProjectLock read_project_lock(const fs::path& path, const Position& named_by);

// As pip names it. `ref` and `folder` may be empty.
std::string repository_place(const std::string& url, const std::string& ref,
                             const std::string& folder);

}  // namespace cudaprov
