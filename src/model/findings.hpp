#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/document.hpp"
#include "base/json.hpp"
#include "base/version.hpp"

namespace cudaprov {

// What one release of a Python package needs of CUDA and of the GPU.
struct PackageNeeds {
    std::string name;
    std::string version;
    Strings loads{};     // the sonames without which it cannot use the GPU
    Strings mentions{};  // those that it may open
    Strings code{};      // "sm_86", "compute_90"

    [[nodiscard]] std::string title() const { return trim(name + " " + version); }
    [[nodiscard]] bool is_empty() const {
        return loads.empty() && mentions.empty() && code.empty();
    }
    bool operator==(const PackageNeeds&) const = default;
};

// A release of a framework that is newer than the manifest, as its wheels describe it.
struct UnlistedRelease {
    std::string framework;
    Version version;
    Version python;
    Version cuda;
    Strings loads;  // sonames
    std::map<std::string, std::string>
        libraries;  // the version that it brings, or the range that it takes
    Strings code;
    Version glibc;

    bool operator==(const UnlistedRelease&) const = default;
};

// What the Python packages have decided of a stack. The lock keeps it, so that a later plan comes
// to the same stack with no network.
struct Findings {
    std::map<std::string, std::string>
        frameworks;  // that the file does not name, and why each is there
    std::vector<PackageNeeds> packages;
    Strings added_wheels;  // requirements for the parts of CUDA that the stack lacks
    Strings extensions;    // the packages, or the lines, that are compiled against a framework
    std::vector<UnlistedRelease> releases;

    bool operator==(const Findings&) const = default;
};

// What the packages say of one framework, once they have been resolved.
struct FrameworkLimit {
    VersionRange range{};
    std::string why{};
    bool is_absent = false;  // it was predicted, and nothing needs it
};

// What pinning and fetching have seen. It goes before the manifest's predictions.
struct Observed {
    std::map<std::string, FrameworkLimit> frameworks{};
    std::optional<std::vector<PackageNeeds>> packages{};  // of all that use CUDA
    std::map<std::string, bool> extensions{};             // whether each has to be built
    std::vector<UnlistedRelease> releases{};
    Version python{};  // the one that the packages have wheels for
    std::string why_python{};
    std::vector<Version> unfit_pythons{};
    Strings bounds{};  // with which the packages were resolved

    [[nodiscard]] bool is_empty() const {
        return frameworks.empty() && !packages && extensions.empty() && releases.empty() &&
               python.empty();
    }
    void add(const Observed& later);
};

// Throws InputError for a name that is not such as "sm_86" or "compute_90".
Strings read_gpu_code(const Node& list);

Findings read_findings(const Node& node);
Json to_json(const Findings& findings);

}  // namespace cudaprov
