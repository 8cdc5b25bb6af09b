#include "store/site_packages.hpp"

#include "model/platform.hpp"
#include "model/requirement.hpp"
#include "os/names.hpp"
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
    if (!k_platform.has_folder_per_python)
        return is_folder(library / "site-packages") ? std::vector{library / "site-packages"}
                                                    : std::vector<fs::path>();
    std::vector<fs::path> folders;
    for (const auto& python : list_folder(library)) {
        if (python.filename().string().starts_with("python") && link_target(python).empty() &&
            is_folder(python / "site-packages"))
            folders.push_back(python / "site-packages");
    }
    return folders;
}

Version python_series_of(const fs::path& site) {
    const auto series_in = [](const std::string& text) {
        const Strings numbers =
            split(text.substr(std::min(text.find_first_of("23"), text.size())), ".-t");
        return numbers.size() < 2
                   ? Version()
                   : Version::parse(numbers[0] + "." + numbers[1]).value_or(Version());
    };
    if (k_platform.has_folder_per_python) return series_in(site.parent_path().filename().string());
    const fs::path top = site.parent_path().parent_path();
    for (const auto& line : split(read_file_if_present(top / "pyvenv.cfg").value_or(""), "\n")) {
        if (line.starts_with("version")) return series_in(line);
    }
    for (const auto& record : list_folder(top / "conda-meta")) {
        if (matches_glob("python-[23].*", record.filename().string()))
            return series_in(record.filename().string());
    }
    return {};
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
    const std::string start = site.generic_string() + "/";
    for (auto& path : paths) {
        // Old releases of pip write Windows' own separator.
        if (k_on_windows) std::ranges::replace(path, '\\', '/');
        const bool is_plain =
            !contains(path, "./") && !path.starts_with('/') && path.find(':') != 1;
        path = is_plain ? start + path : (site / path).lexically_normal().generic_string();
    }
    return paths;
}

std::vector<fs::path> recorded_files(const InstalledPackage& package) {
    const Strings paths = recorded_paths(package);
    return {paths.begin(), paths.end()};
}

}  // namespace cudaprov
