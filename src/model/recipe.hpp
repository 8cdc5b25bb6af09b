#pragma once

#include <map>

#include "base/version.hpp"
#include "model/component.hpp"
#include "model/package.hpp"
#include "os/process.hpp"

namespace cudaprov {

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
};

struct BuildTool {
    Strings files;  // any of them, below /usr, shows that the machine has it
    std::string system_package;
    std::string conda;
};

struct Recipes {
    std::string repository;
    std::vector<Recipe> recipes;
    std::map<std::string, BuildTool> tools;
    std::vector<Version> conda_bazels;
    std::map<Version, std::map<std::string, Package>> bazel_files;  // and then by arch

    // Null when there is none.
    [[nodiscard]] const Recipe* find(const Version& release) const {
        const auto found = std::ranges::find_if(
            recipes, [&](const Recipe& recipe) { return recipe.releases.contains(release); });
        return found == recipes.end() ? nullptr : &*found;
    }
};

}  // namespace cudaprov
