#pragma once

#include "project/project.hpp"

namespace cudaprov {

// One of a project's requirements.
struct ProjectLine {
    enum class Via : std::uint8_t {
        requirements_file,  // that env.yaml names
        project,            // installing the project brings it
        copy,               // env.yaml has to list it
    };
    Requirement line;
    RequirementParts parts;
    Via via;
    bool is_of_extra = false;
};

// What a project's files and its code come to on one kind of machine.
struct ProjectNeeds {
    std::vector<ProjectLine> lines;  // without those for other machines
    std::vector<ProjectLine> options;
    std::vector<PackageIndex> indexes;
    std::map<std::string, std::string> locked;  // the versions of all that they lead to in the lock
    std::string extra;                          // that is named for the GPU, or for the framework
    std::set<std::string> names;                // of the packages that they give
    std::map<std::string, Requirement> optional;  // those of the other extras
    bool has_unused_exports = false;              // which have become constraints
};

ProjectNeeds needs_of(const Project& project, const MarkerEnvironment& machine);

// The packages that the code imports, and that its files do not list.
struct UnlistedImports {
    std::vector<Requirement> packages;  // each at the place of an import
    Strings unknown;                    // modules, with that place
};

UnlistedImports unlisted_imports(const Project& project, const ProjectNeeds& needs);

// Where the code shows that it compiles for the GPU; with no file when it does not.
Position sign_of_compiler(const Code& code);

}  // namespace cudaprov
