#include "sources/installed_wheel.hpp"

#include <set>
#include <unordered_map>

#include "model/platform.hpp"
#include "store/package_lists.hpp"
#include "store/site_packages.hpp"
#include "store/wheel_scripts.hpp"

namespace cudaprov {
namespace {

void move_to(const fs::path& from, const fs::path& to) {
    create_folders(to.parent_path());
    rename_path(from, to);
}

// Fedora's Python has a site-packages in lib and another in lib64, and a wheel may use both.
void merge_into(const fs::path& from, const fs::path& to) {
    for (const auto& path : list_folder(from)) {
        if (is_folder(to / path.filename())) {
            merge_into(path, to / path.filename());
        } else {
            move_to(path, to / path.filename());
        }
    }
}

void restore_scripts(const fs::path& bin, const fs::path& info, const fs::path& python,
                     const fs::path& scripts) {
    const std::string entry_points = read_file_if_present(info / "entry_points.txt").value_or("");
    const auto generated = entry_points_in(entry_points, Version("3"));
    for (const auto& path : list_folder(bin)) {
        const std::string name = path.filename().string();
        if (generated.contains(name) ||
            (generated.contains(k_platform.program("pip")) && name.starts_with("pip3")))
            continue;
        move_to(path, scripts / name);
        if (try_read_file(scripts / name, 2) == "#!")
            write_file(scripts / name, without_interpreter(read_file(scripts / name), python));
    }
    remove_tree(bin);
}

// Each folder on the way to a file, and then the file.
Strings steps_to(const std::string& file) {
    Strings steps;
    for (auto end = file.find('/'); end != std::string::npos; end = file.find('/', end + 1))
        steps.push_back(file.substr(0, end));
    steps.push_back(file);
    return steps;
}

// Which packages have files at or below each path of a prefix.
class Owners {
public:
    void add(const std::string& package, const Strings& files) {
        for (const auto& file : files) {
            for (const auto& step : steps_to(file)) m_owners[lower(step)].insert(package);
        }
    }

    // The fewest folders and files that hold one package's files, and no other's. Empty when
    // another package has one of them too.
    [[nodiscard]] std::set<std::string> roots_of(const Strings& files) const {
        std::set<std::string> roots;
        for (const auto& file : files) {
            const Strings steps = steps_to(file);
            const auto own = std::ranges::find_if(steps, [&](const std::string& step) {
                return m_owners.at(lower(step)).size() == 1;
            });
            if (own == steps.end() || !stays_inside(*own)) return {};
            roots.insert(*own);
        }
        return roots;
    }

private:
    // Windows ignores the case of names.
    std::unordered_map<std::string, std::set<std::string>> m_owners;
};

}  // namespace

std::vector<fs::path> split_prefix(const fs::path& prefix, const fs::path& site,
                                   const fs::path& folder) {
    std::map<std::string, Strings> files;
    Owners owners;
    for (const auto& package : packages_in(site)) {
        Strings& own = files[package.name];
        const auto record = read_file_if_present(package.metadata / "RECORD").value_or("");
        for (const auto& file : paths_in_record(record))
            own.push_back(
                (site / file).lexically_normal().lexically_relative(prefix).generic_string());
        owners.add(package.name, own);
    }
    std::vector<fs::path> parts;
    for (const auto& [name, own] : files) {
        const auto roots = owners.roots_of(own);
        for (const auto& root : roots) {
            if (path_taken(prefix / root)) move_to(prefix / root, folder / name / root);
        }
        if (!roots.empty()) parts.push_back(folder / name);
    }
    return parts;
}

bool restore_wheel(const fs::path& prefix, const fs::path& python, const fs::path& folder) {
    for (const char* library : {"lib", "lib64"}) {
        for (const auto& inner :
             k_on_windows ? std::vector{prefix / library} : list_folder(prefix / library)) {
            if ((!k_on_windows && !inner.filename().string().starts_with("python")) ||
                !is_folder(inner / "site-packages"))
                continue;
            merge_into(inner / "site-packages", folder);
            remove_tree(inner / "site-packages");
            remove_empty_folder(inner);
        }
        remove_empty_folder(prefix / library);
    }
    const fs::path info = dist_info_in(folder);
    if (info.empty()) return false;
    for (const char* added :
         {"INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json", "uv_build.json"})
        remove_file(info / added);
    remove_file(prefix / ".lock");

    const fs::path data = fs::path(info).replace_extension(".data");
    restore_scripts(k_platform.venv_bin(prefix), info, python, data / "scripts");
    for (const auto& of_python : list_folder(prefix / "include/site")) {
        for (const auto& headers : list_folder(of_python)) merge_into(headers, data / "headers");
    }
    remove_tree(prefix / "include/site");
    remove_empty_folder(prefix / "include");
    merge_into(prefix, data / "data");
    return true;
}

}  // namespace cudaprov
