#include "engine/export_tools.hpp"

#include "project/code.hpp"
#include "project/declaration.hpp"
#include "project/dependency_files.hpp"
#include "sources/package_line.hpp"

namespace cudaprov {
namespace {

bool has_code_to_compile(const fs::path& folder) {
    static const Strings k_endings{".c", ".cc", ".cpp", ".cxx", ".cu", ".pyx"};
    return std::ranges::any_of(list_if_permitted(folder), [](const fs::path& path) {
        if (!is_folder(path)) return has(k_endings, path.extension().string());
        const std::string name = path.filename().string();
        return !name.starts_with('.') && !is_aside(name) && !fs::is_symlink(path) &&
               !is_python_environment(path) && has_code_to_compile(path);
    });
}

bool takes_version_from_git(const fs::path& folder) {
    if (!path_taken(folder / ".git")) return false;
    std::string settings;
    for (const char* name : {"pyproject.toml", "setup.cfg", "setup.py"})
        settings += replace_all(read_file_if_present(folder / name).value_or(""), "_", "-");
    return std::ranges::any_of(
        Strings{"setuptools-scm", "hatch-vcs", "versioneer", "dynamic-versioning"},
        [&](const std::string& plugin) { return contains(settings, plugin); });
}

class ToolSearch {
public:
    explicit ToolSearch(const Lock& lock) : m_machine{.arch = lock.arch} {
        m_tools.compilers =
            std::ranges::any_of(lock.files_of(Component::packages),
                                [](const Artifact& file) { return !file.is_wheel(); }) ||
            !lock.files_of(Component::extensions).empty();
    }

    // The code of a repository or an archive is not at hand, so it is presumed to need compiling.
    void add_line(const Requirement& source, const fs::path& base) {
        const PackageLine line = read_package_line(source, base);
        if (line.kind != PackageLine::Kind::tree) return;
        if (line.url.starts_with("git+")) {
            m_tools = {.git = true, .compilers = true};
        } else if (!line.path().empty() && is_folder(line.path())) {
            add_folder(line.path());
        } else {
            m_tools.compilers = true;
        }
    }

    void add_folder(const fs::path& folder) {
        if (!m_folders.insert(real_path(folder)).second) return;
        m_tools.git = m_tools.git || takes_version_from_git(folder);
        m_tools.compilers = m_tools.compilers || has_code_to_compile(folder);
        const DependencyFiles files = dependency_files_in(folder);
        Declaration own;
        if (!files.pyproject.empty()) own = read_pyproject(files.pyproject, m_machine);
        if (!files.setup_settings.empty()) read_setup_settings(files.setup_settings, own);
        if (!files.setup_script.empty()) read_setup_script(files.setup_script, own);
        for (const auto& line : own.requirements) add_line(line, folder);
    }

    [[nodiscard]] PackageTools tools() const { return m_tools; }

private:
    MarkerEnvironment m_machine;
    PackageTools m_tools;
    std::set<fs::path> m_folders;
};

}  // namespace

PackageTools tools_for_packages(const Spec& spec, const Lock& lock) {
    auto lines = spec.user_requirements();
    append(lines, spec.package_settings.overrides);
    append(lines, editable_options(spec));
    ToolSearch search(lock);
    for (const auto& line : lines) search.add_line(line, spec.file.parent_path());
    if (spec.project) search.add_folder(spec.project->folder);
    return search.tools();
}

}  // namespace cudaprov
