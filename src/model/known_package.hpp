#pragma once

#include <map>
#include <vector>

#include "base/document.hpp"
#include "base/version.hpp"

namespace cudaprov {

// The manifest's `python_packages` and `extensions`. docs/manifest.md explains each field.

struct PackageBuild {
    VersionRange releases;
    std::string label{};  // the newest release that is known to be in that range
    VersionRange pythons{};
    Strings loads{};  // sonames
    Strings code{};
    Strings needs{};   // requirements
    Strings bounds{};  // constraints that its metadata lacks
    // It looks for NVIDIA's wheels, and without them takes the newest CUDA on the machine.
    bool wants_wheels = false;
    std::optional<Date> since{};  // of the first release in that range
};

struct KnownPackage {
    std::string name;
    std::vector<PackageBuild> builds;  // newest first
    std::map<std::string, Strings> extras;
    std::map<int, Strings> wheels;  // to install beside it, by CUDA major
    std::string runs_on;            // a framework's package, which its metadata leaves out
    std::string module;
    std::string probe;  // Python source
    Strings optional;   // parts of the paths of the binaries that it can do without
    Strings hidden_by;
    bool is_extension = false;
    bool preloads_wheels = false;
    bool is_for_linux_only = false;

    // Null when none has the release, such as "0.0.33.post2".
    [[nodiscard]] const PackageBuild* build_of(const std::string& version) const;
    [[nodiscard]] bool is_optional(const std::string& path) const;
};

// How packages that compile against a framework are recognised and built.
struct ExtensionRules {
    std::string framework;
    Strings signs;
    Strings tools;
    std::map<std::string, std::string> variables;
    std::uint64_t bytes_per_job = 0;
    std::map<std::string, VersionRange> only_when_asked{};

    [[nodiscard]] bool compiles_nothing(const std::string& name, const Version& release) const {
        return !release.empty() && only_when_asked.contains(name) &&
               only_when_asked.at(name).contains(release);
    }

    // It changes how fast a wheel is built, and not what is in it.
    [[nodiscard]] bool is_about_speed(const std::string& name) const {
        return variables.contains(name) && variables.at(name) == "{jobs}";
    }
};

struct PackageData {
    std::map<std::string, KnownPackage> known;
    Strings of_stack;  // patterns for the wheels of CUDA itself, and of frameworks
    std::map<std::string, std::string> wheel_of_library;  // "cudart" -> "cuda-runtime"
    std::map<std::string, std::string> system_libraries;  // soname -> apt package
    ExtensionRules extensions;

    // Null when the manifest does not know it.
    [[nodiscard]] const KnownPackage* find(const std::string& name) const;
    [[nodiscard]] bool is_of_stack(const std::string& name) const;
};

struct Manifest;

// `manifest` has its system, its toolkits and its libraries already.
PackageData read_package_data(const Node& document, const Manifest& manifest);

// The numbers that a Python package's version starts with: 2.8.3 of "2.8.3.post1+cu12".
Version release_of(const std::string& version);

}  // namespace cudaprov
