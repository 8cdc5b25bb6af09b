#pragma once

#include "project/code.hpp"
#include "project/declaration.hpp"
#include "project/instructions.hpp"

namespace cudaprov {

// All that somebody's project says that it needs.
struct Project {
    fs::path folder;
    Code code;
    Declaration own;     // its pyproject.toml, setup.cfg and setup.py together
    Declaration listed;  // its requirements file, conda's file, Pipfile, Dockerfile or environment
    Declaration image;   // its Dockerfile, where other files list the packages
    std::optional<ProjectLock> lock;
    std::vector<fs::path> files;                  // that were read, the most telling first
    std::map<std::string, fs::path> subprojects;  // the folders that install each module
    DocumentedPins documented;
    std::set<std::string> all_imports;  // only where conda has exported the list
    std::string usual_python;
    bool is_environment = false;       // its versions are those that are installed somewhere
    bool lists_packages = false;       // else its imports are the list
    bool has_dependency_file = false;  // even one that lists nothing
    Strings notes;
    mutable std::map<fs::path, Code> code_of_subprojects;  // of those that code_of() has read

    // A search makes many drafts, and most subprojects are never asked for.
    [[nodiscard]] const Code& code_of(const fs::path& subproject) const {
        const auto known = code_of_subprojects.find(subproject);
        if (known != code_of_subprojects.end()) return known->second;
        return code_of_subprojects.emplace(subproject, read_code(subproject)).first->second;
    }
    [[nodiscard]] bool is_empty() const {
        return !has_dependency_file && files.empty() && code.file_count == 0;
    }
};

// Of `from`, which is a file, a project's folder or a Python environment, or with none of `folder`.
// It runs nothing of the project's. Throws InputError.
Project read_project(const fs::path& folder, const fs::path& from,
                     const MarkerEnvironment& machine);

// The folder itself, or the one below it where the project is.
fs::path project_folder_in(const fs::path& folder);

}  // namespace cudaprov
