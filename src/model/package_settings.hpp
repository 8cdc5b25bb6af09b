#pragma once

#include "model/known_package.hpp"
#include "model/project_lock.hpp"

namespace cudaprov {

// One of `indexes`.
struct PackageIndex {
    enum class Kind : std::uint8_t {
        extra,
        in_place_of_default,
        flat,  // a page or a folder of files
    };
    std::string url;
    Kind kind = Kind::extra;
    Strings packages{};  // with any, it serves only these, and they come from nowhere else
    Position at{};

    bool operator==(const PackageIndex& other) const {
        return std::tie(url, kind, packages) == std::tie(other.url, other.kind, other.packages);
    }
};

// The keys under `python:` that say how its packages are chosen.
struct PackageSettings {
    std::optional<Date> as_of;
    std::optional<ProjectLock> lock;
    std::vector<Requirement> locked;  // its constraints, but for the stack's own wheels
    std::vector<Requirement> constraints;
    std::vector<Requirement> overrides;
    std::vector<PackageIndex> indexes;
    Strings ignored;  // packages, or whole lines, of the requirements file and of the project

    // Empty when there are none, so that the digest of an earlier file stays as it is.
    [[nodiscard]] Strings digest_inputs() const;
    // As lines of a requirements file.
    [[nodiscard]] std::vector<Requirement> index_options() const;
    void drop_ignored(RequirementsFile& file) const;
};

// Paths are relative to `base`. Throws InputError.
PackageSettings read_package_settings(const Node& python, const fs::path& base,
                                      const PackageData& data);

}  // namespace cudaprov
