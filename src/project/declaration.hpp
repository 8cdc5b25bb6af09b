#pragma once

#include <set>

#include "model/package_settings.hpp"
#include "project/pep508.hpp"

namespace cudaprov {

// A base image that has a framework in it.
struct FrameworkImage {
    std::string key;
    std::string versions;         // as pip writes them; may be empty
    std::optional<Date> month{};  // for one that is named by when it was made
    Position at{};
};

// What one of a project's files says that it needs, in pip's terms.
struct Declaration {
    fs::path file;
    std::string python{};                     // the range that it requires, as env.yaml writes one
    std::string usual_python{};               // the one that its authors use, which may give way
    std::vector<Requirement> requirements{};  // with the constraints, and any -e
    std::vector<Requirement> options{};       // pip's others
    // What installing the project would not bring: its group for the GPU, and the packages that it
    // takes from somewhere else than an index.
    std::vector<Requirement> beside{};
    std::vector<PackageIndex> indexes{};
    Strings overrides{};
    std::map<std::string, std::vector<Requirement>> extras{};
    std::optional<FrameworkImage> image{};
    std::string name{};  // of the project's own package
    bool is_installable = false;
    bool is_requirements_file = false;
    bool is_poetrys = false;
    bool is_dynamic = false;  // only running it would tell its dependencies
    bool compiler = false;
    Strings left_out{};                          // conda's packages that are not Python's
    std::vector<Requirement> files_not_found{};  // that a Dockerfile installs from
    std::set<std::string> exported{};  // conda's packages that are listed with their builds
};

// Each throws InputError, which names the line. A path in a line is made absolute.
Declaration read_pip_requirements(const fs::path& file);
// Nothing for some other YAML.
std::optional<Declaration> read_conda_environment(const fs::path& file);
Declaration read_pyproject(const fs::path& file, const MarkerEnvironment& machine);
Declaration read_pipfile(const fs::path& file);
// These add to what the pyproject.toml says.
void read_setup_script(const fs::path& file, Declaration& declaration);
void read_setup_settings(const fs::path& file, Declaration& declaration);
// `folder` is the one that it copies from.
Declaration read_dockerfile(const fs::path& file, const fs::path& folder);
// A venv or a conda environment.
bool is_python_environment(const fs::path& folder);
Declaration read_installed_packages(const fs::path& folder);

// For the readers.
Requirement valid_requirement(const std::string& text, const Position& at);
// The line for a package that is not on an index. A path starts from `base`.
Requirement placed_requirement(const std::string& name, const std::string& place, bool is_editable,
                               const fs::path& base, const Position& at);
void take_pip_lines(const RequirementsFile& file, Declaration& declaration);
void take_conda_line(const std::string& text, const Position& at, Declaration& declaration);
// Adds `package` to those that only that index serves.
void tie_to_index(const std::string& package, PackageIndex index, Declaration& declaration);

}  // namespace cudaprov
