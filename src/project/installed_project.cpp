#include "os/file_contents.hpp"
#include "project/declaration.hpp"
#include "project/package_names.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

// PEP 610 describes the record. conda's packages name the folder where they were built, long gone.
Requirement installed_line(const InstalledPackage& package, const fs::path& folder) {
    const Position at{package.metadata.string()};
    const fs::path record = package.metadata / "direct_url.json";
    const bool is_condas =
        trim(try_read_file(package.metadata / "INSTALLER", 64).value_or("")) == "conda";
    if (is_condas || !is_folder(package.metadata) || !is_file(record)) {
        const bool is_longer =
            is_condas && is_listed(package_names()["conda"]["longer_versions"], package.name);
        return valid_requirement(
            package.name +
                (package.version.empty() ? "" : "==" + package.version + (is_longer ? ".*" : "")),
            at);
    }
    const Node origin = parse_json(read_text(record), record.string());
    std::string place = origin.required("url").text();
    if (const Node& repository = origin["vcs_info"])
        place =
            repository_place(place, repository["commit_id"].text(), origin["subdirectory"].text());
    return placed_requirement(package.name, place, origin["dir_info"]["editable"].boolean(), folder,
                              at);
}

}  // namespace

bool is_python_environment(const fs::path& folder) {
    return is_file(folder / "pyvenv.cfg") || is_folder(folder / "conda-meta");
}

Declaration read_installed_packages(const fs::path& folder) {
    Declaration declaration{folder};
    for (const auto& site : site_folders(folder)) {
        declaration.usual_python = python_series_of(site).str();
        for (const auto& package : packages_in(site))
            declaration.requirements.push_back(installed_line(package, folder));
    }
    if (declaration.usual_python.empty()) {
        throw InputError("bad-value", Position{folder.string()},
                         "this environment has no Python packages",
                         "Name the folder that has its bin and lib, or a requirements file.");
    }
    // The tools that manage an environment are no part of what runs in it.
    std::erase_if(declaration.requirements, [](const Requirement& line) {
        return is_listed(package_names()["conda"]["own"], line.name);
    });
    for (const auto& record : list_folder(folder / "conda-meta")) {
        const std::string name = record.filename().string();
        declaration.compiler = declaration.compiler || name.starts_with("cuda-nvcc-") ||
                               name.starts_with("cudatoolkit-dev-");
    }
    return declaration;
}

}  // namespace cudaprov
