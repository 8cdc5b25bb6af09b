#include "store/additions.hpp"

#include <unordered_set>

#include "base/parallel.hpp"
#include "os/names.hpp"
#include "store/inventory.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

// What Python, the venv module, setuptools and cudaprov write without listing it.
bool is_unlisted_part(const std::string& path) {
    static const Strings k_patterns{
        "*/__pycache__", "*.pyc", "*.pyo", "*.cudaprov-draft", "*/site-packages/*.egg-info",
        "*.egg-link", "*/site-packages/easy-install.pth", "*/_cudaprov_pin.*",
        "*/site-packages/_manylinux.py", "venv/bin/activate", "venv/bin/activate.csh",
        "venv/bin/activate.fish", "venv/bin/Activate.ps1", "venv/bin/*thon", "venv/bin/python[23]*",
        "venv/.gitignore", "venv/constraints.txt", "venv/pip.conf", "venv/pyvenv.cfg", "venv/lib64",
        "venv/conda-meta", "venv/share/python-wheels", "venv/pip.ini", "venv/Scripts/[Aa]ctivate*",
        "venv/Scripts/deactivate.bat", "venv/Scripts/python*.exe",
        // Before 3.7.2, a venv on Windows has copies of these.
        "venv/Scripts/*.dll", "venv/Scripts/*.pyd", "venv/Scripts/init.tcl"};
    return std::ranges::any_of(
        k_patterns, [&](const std::string& pattern) { return matches_glob(pattern, path); });
}

class Walker {
public:
    explicit Walker(const fs::path& top) : m_top(top.generic_string()) {}

    // The path has slashes.
    void own(std::string path) {
        while (path.size() > m_top.size() && m_owned.insert(key_of(path)).second)
            path.erase(path.rfind('/'));
    }

    [[nodiscard]] Strings strangers_in(const fs::path& folder) const {
        Strings found;
        for (const auto& [path, is_tree] : list_with_kinds(folder)) {
            const bool is_owned = m_owned.contains(key_of(path));
            if (is_owned && !is_tree) continue;
            const std::string name = path.substr(m_top.size() + 1);
            if (is_unlisted_part(name)) continue;
            const Strings below = is_tree ? strangers_in(path) : Strings{name};
            append(found, is_owned || below.size() < 2 ? below : Strings{name + "/"});
        }
        return found;
    }

private:
    static std::string key_of(const std::string& path) { return k_on_windows ? lower(path) : path; }

    std::string m_top;
    std::unordered_set<std::string> m_owned;
};

Strings strangers_at_top(const Generation& generation) {
    static const Strings k_own{"cuda",
                               "venv",
                               "python",
                               "gcc",
                               "host-compiler",
                               "profile.sh",
                               "env.lock",
                               "in-use",
                               "draft",
                               "generation.json",
                               "cuda-files.json",
                               "python-files.json",
                               "machine.json",
                               "applied-file.json",
                               "checks-failed"};
    Strings names;
    for (const auto& path : list_folder(generation.folder)) {
        const std::string name = path.filename().string();
        if (!is_draft(path) && !has(k_own, name)) names.push_back(name);
    }
    return names;
}

// A Python with no venv module is its own venv, and so holds conda's packages too.
void own_conda_files(const fs::path& prefix, Walker& walker) {
    for (const auto& path : list_folder(prefix / "conda-meta")) {
        if (path.extension() != ".json") continue;
        for (const auto& file : parse_json(read_file(path), path.string())["files"].texts())
            walker.own((prefix / file).generic_string());
    }
}

}  // namespace

Additions find_additions(const Generation& generation) {
    Additions additions;
    auto edited = in_background([&] { return edited_python_files(generation); });
    Walker walker(generation.folder);
    if (const auto files = recorded_prefix_files(generation)) {
        for (const auto& file : *files)
            walker.own((generation.prefix() / file.path).generic_string());
        additions.files = strangers_at_top(generation);
        append(additions.files, walker.strangers_in(generation.prefix()));
    }
    const auto versions = recorded_package_versions(generation);
    if (!versions) return additions;
    for (const auto& package : installed_packages(generation.venv())) {
        if (const auto known = versions->find(package.name);
            known == versions->end() || known->second != package.version)
            additions.packages.push_back(package.name + " " + package.version);
        for (auto& path : recorded_paths(package)) walker.own(std::move(path));
        const auto legacy = read_file_if_present(package.metadata / "installed-files.txt");
        for (const auto& line : split(legacy.value_or(""), "\n"))
            walker.own((package.metadata / line).lexically_normal().generic_string());
    }
    own_conda_files(generation.venv(), walker);
    append(additions.files, walker.strangers_in(generation.venv()));
    append(additions.files, edited.get());
    return additions;
}

}  // namespace cudaprov
