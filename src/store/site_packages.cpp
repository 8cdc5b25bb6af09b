#include "store/site_packages.hpp"

#include "model/platform.hpp"
#include "model/requirement.hpp"
#include "store/package_lists.hpp"

namespace cudaprov {

std::vector<InstalledPackage> packages_in(const fs::path& folder) {
    std::vector<InstalledPackage> packages;
    for (const auto& path : list_folder(folder)) {
        if (path.extension() != ".dist-info" && path.extension() != ".egg-info") continue;
        const Strings parts = split(path.stem().string(), "-");
        if (parts.size() > 1)
            packages.push_back({normalise_package_name(parts[0]), parts[1], path});
    }
    return packages;
}

std::vector<fs::path> site_folders(const fs::path& venv) {
    const fs::path library = venv / k_platform.python_library_folder;
    if (!k_platform.has_folder_per_python) return {library / "site-packages"};
    std::vector<fs::path> folders;
    for (const auto& python : list_folder(library)) {
        if (python.filename().string().starts_with("python") && link_target(python).empty() &&
            is_folder(python / "site-packages"))
            folders.push_back(python / "site-packages");
    }
    return folders;
}

std::vector<InstalledPackage> installed_packages(const fs::path& venv) {
    std::vector<InstalledPackage> packages;
    for (const auto& folder : site_folders(venv)) append(packages, packages_in(folder));
    return packages;
}

Strings recorded_paths(const InstalledPackage& package) {
    Strings paths = paths_in_record(read_file_if_present(package.metadata / "RECORD").value_or(""));
    std::erase_if(paths, [](const std::string& name) { return name.ends_with(".pyc"); });
    const fs::path site = package.metadata.parent_path();
    for (auto& path : paths) {
        const bool is_plain = !contains(path, "./") && !path.starts_with('/');
        path = is_plain ? site.native() + "/" + path : (site / path).lexically_normal().string();
    }
    return paths;
}

std::vector<fs::path> recorded_files(const InstalledPackage& package) {
    const Strings paths = recorded_paths(package);
    return {paths.begin(), paths.end()};
}

}  // namespace cudaprov
