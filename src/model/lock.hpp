#pragma once

#include <optional>

#include "base/json.hpp"
#include "model/stack.hpp"

namespace cudaprov {

// One file that a source gave.
struct Artifact {
    std::string component;  // a stack key, or k_python_packages
    std::string source;
    std::string name;
    std::string version;
    std::string file;
    std::string sha256;

    // No two builds give the same bytes, so a built wheel is known by its inputs.
    bool operator==(const Artifact& other) const {
        return std::tie(component, source, name, version, file) ==
                   std::tie(other.component, other.source, other.name, other.version, other.file) &&
               (sha256 == other.sha256 || source == k_built);
    }
};

constexpr const char* k_python_packages = "packages";

// What an apply installed, exactly. It holds no path or address of the machine.
struct Lock {
    std::string arch;
    StackVersions stack;
    std::string packages_digest;  // of what the user asked pip for
    std::vector<Artifact> files;

    [[nodiscard]] std::vector<Artifact> files_of(std::string_view component) const;
    bool operator==(const Lock&) const = default;
};

// Nothing when the file does not exist. Throws InputError when it is damaged or too new.
std::optional<Lock> read_lock(const fs::path& path);
std::string lock_text(const Lock& lock);
// For the records that hold a lock, or files in its form.
Lock lock_from(const Node& document);
std::vector<Artifact> read_artifacts(const Node& list);
Json to_json(const Lock& lock);
Json to_json(const std::vector<Artifact>& files);
// `name` with '_' for whatever a lock does not allow in a file's name.
std::string lockable_name(std::string name);

// Of the user's inputs and the frameworks' versions. The manifest's bounds and pins are left out,
// so that correcting one costs only the locks that break it.
std::string packages_digest(const Spec& spec, const Stack& stack);
// The first of those bounds and pins that the lock's packages break, in words; empty when none.
std::string broken_package_rule(const Lock& lock, const Stack& stack);
// Whether the lock's Python packages are the answer to this file.
bool packages_hold(const Lock& lock, const Spec& spec, const Stack& stack);

}  // namespace cudaprov
