#pragma once

#include "base/text.hpp"
#include "os/files.hpp"

namespace cudaprov {

// What the words of a name say it is for, from the most wanted to the least.
enum class Purpose : std::uint8_t { gpu, plain, unknown, other };

// For "requirements-cuda", "cu126" or "dev".
Purpose purpose_of(const std::string& name);

// The files in which a folder says what it needs, in any letter case. Each may be empty.
struct DependencyFiles {
    fs::path pyproject;
    fs::path setup_script;
    fs::path setup_settings;
    fs::path pipfile;
    fs::path lock;
    fs::path requirements;
    fs::path gpu_requirements;
    fs::path dockerfile;
    std::vector<fs::path> conda;

    // A Dockerfile alone seldom marks a project.
    [[nodiscard]] bool is_empty() const;
};

DependencyFiles dependency_files_in(const fs::path& folder);

// Whether a folder with a file of that name has dependencies of its own.
bool starts_a_project(const std::string& file_name);

// "." for a bare name.
inline fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

inline bool is_installable_folder(const fs::path& folder) {
    return is_file(folder / "setup.py") || is_file(folder / "pyproject.toml");
}

// Whether a YAML file is conda's, by what it holds. Some projects call theirs env.yaml.
bool has_conda_dependencies(const fs::path& path);

bool is_dockerfile(const fs::path& path);

}  // namespace cudaprov
