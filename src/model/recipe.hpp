#pragma once

#include <map>

#include "base/version.hpp"
#include "model/component.hpp"
#include "model/package.hpp"
#include "os/process.hpp"

namespace cudaprov {

// Replaces a text wherever it stands in some files of the working copy.
struct SourceEdit {
    std::string name;
    Strings files;
    std::string find;
    std::string replace;
    VersionRange releases{};  // among those of its recipe
};

// Another place for an archive that Bazel downloads.
struct ArchiveAddress {
    std::string file;  // that declares it
    std::string rule;
    std::string old_sha256;  // a source that pins another archive is left alone
    std::string url;
    std::string sha256;
    std::string folder;  // at the archive's top; empty when that is as before
    std::vector<SourceEdit> edits;
};

// How far a recipe has been taken with the framework's real source.
enum class Tried : std::uint8_t { never, read, configured, built };

// How some releases of a framework are built. docs/manifest.md explains each field.
struct Recipe {
    VersionRange releases;
    std::string ref;
    std::string version_file;
    Version bazel;
    std::map<std::string, Version> programs;  // "jdk", "clang"
    VersionRange gcc;
    VersionRange cuda;
    std::map<Component, VersionRange> libraries;
    Strings tools;
    Strings packages;
    Strings configure;
    Variables variables;
    Strings build;
    Strings package;
    std::string wheels;
    bool python_headers = false;
    std::vector<SourceEdit> edits;
    std::vector<ArchiveAddress> addresses;
    Variables tool_paths;  // unlike `variables`, these do not decide the wheel
    Tried tried = Tried::never;
};

struct BuildTool {
    Strings files;  // any of them, below /usr, shows that the machine has it
    std::string system_package;
    std::string conda;
};

struct Recipes {
    std::string repository{};
    std::map<Version, std::string> tags{};  // of the releases that break their recipe's pattern
    std::vector<Recipe> recipes{};
    std::map<std::string, BuildTool> tools{};
    std::vector<Version> conda_bazels{};
    std::map<Version, std::map<std::string, Package>> bazel_files{};  // and then by arch

    // Null when there is none.
    [[nodiscard]] const Recipe* find(const Version& release) const {
        const auto found = std::ranges::find_if(
            recipes, [&](const Recipe& recipe) { return recipe.releases.contains(release); });
        return found == recipes.end() ? nullptr : &*found;
    }
};

}  // namespace cudaprov
