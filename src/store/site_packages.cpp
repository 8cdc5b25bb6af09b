#include "store/site_packages.hpp"

#include "model/platform.hpp"
#include "model/requirement.hpp"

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

std::vector<fs::path> recorded_files(const InstalledPackage& package) {
    std::vector<fs::path> files;
    for (const auto& line :
         split(read_file_if_present(package.metadata / "RECORD").value_or(""), "\n")) {
        // CSV: the path, in quotes if it has a comma, then a hash and a size.
        const std::string name = line.starts_with('"') ? line.substr(1, line.rfind('"') - 1)
                                                       : line.substr(0, line.find(','));
        if (!name.ends_with(".pyc")) {
            files.push_back((package.metadata.parent_path() / name).lexically_normal());
        }
    }
    return files;
}

}  // namespace cudaprov
