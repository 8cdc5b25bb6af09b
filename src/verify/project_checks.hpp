#pragma once

#include "model/manifest.hpp"
#include "verify/check.hpp"
#include "verify/prober.hpp"

namespace cudaprov {

// A module that a project has, or imports.
struct ProjectModule {
    std::string name;
    std::map<std::string, Position> names{};  // that are taken from it, and where
    Position used_at{};                       // with no file for one of the project's own
    bool is_needed = true;                    // else only a script beside the project imports it
};

struct ProjectImports {
    std::vector<fs::path> folders;  // that its own modules are in
    std::vector<ProjectModule> modules;
    // The requirement that gives a module; empty when that is not known.
    std::function<std::string(const std::string&)> package_for;
};

// One check for each top-level module. This runs the project's code.
Checks check_project(const ProjectImports& project, const fs::path& python, const Prober& prober,
                     const PackageData& data);

}  // namespace cudaprov
