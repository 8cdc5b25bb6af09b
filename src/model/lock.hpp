#pragma once

#include <optional>

#include "base/json.hpp"
#include "model/findings.hpp"
#include "model/stack.hpp"

namespace cudaprov {

// One file that a source gave.
struct Artifact {
    Component component;
    SourceId source = SourceId::nvidia;
    std::string name;
    std::string version;
    std::string file;
    std::string sha256;

    [[nodiscard]] bool is_wheel() const { return file.ends_with(".whl"); }

    // No two builds give the same bytes, so a built wheel is known by its inputs.
    bool operator==(const Artifact& other) const {
        return std::tie(component, source, name, version, file) ==
                   std::tie(other.component, other.source, other.name, other.version, other.file) &&
               (sha256 == other.sha256 || source == SourceId::build);
    }
};

using Artifacts = std::vector<Artifact>;

// The file of a lock, which has no address.
inline Package package_of(const Artifact& file) {
    return {file.name, file.version, file.sha256, 0, {}, file.file};
}

// The record of one, as a lock and a store entry have it, but for its digest.
Artifact read_artifact(const Node& node, const std::string& sha256);

// What an apply installs, exactly. It holds no path or address of the machine.
struct Lock {
    std::string arch;
    StackVersions stack;
    std::string packages_digest;  // of what the user asked pip for
    Artifacts files;
    // Nothing when the file has no packages of its own, and in the locks of the first release.
    std::optional<Findings> findings{};
    std::optional<Date> as_of{};
    const Platform* system = &k_linux;

    [[nodiscard]] const Platform& platform() const { return *system; }
    [[nodiscard]] std::string build_key() const { return system->build_key(arch); }
    [[nodiscard]] Artifacts files_of(const Component& component) const;
    [[nodiscard]] bool is_source_of_extension(const Artifact& file) const {
        return !file.is_wheel() && findings && has(findings->extensions, file.name);
    }
    [[nodiscard]] bool has_source_build() const {
        return std::ranges::any_of(files, [](const Artifact& file) {
            return file.source == SourceId::build && file.component.is_framework();
        });
    }
    // The findings only say why the files are what they are.
    bool operator==(const Lock& other) const {
        return std::tie(*system, arch, stack, packages_digest, files) ==
               std::tie(*other.system, other.arch, other.stack, other.packages_digest, other.files);
    }
};

// Nothing when the file does not exist. Throws InputError when it is damaged or too new.
std::optional<Lock> read_lock(const fs::path& path);
std::string lock_text(const Lock& lock);
// For the records that hold a lock, or files in its form.
Lock lock_from(const Node& document);
Artifacts read_artifacts(const Node& list);
Json to_json(const Lock& lock);
Json to_json(const Artifacts& files);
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
