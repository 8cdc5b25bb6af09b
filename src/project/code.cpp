#include "project/code.hpp"

#include "base/parallel.hpp"
#include "os/file_contents.hpp"
#include "os/machine.hpp"
#include "project/dependency_files.hpp"
#include "project/module_facts.hpp"
#include "project/package_names.hpp"

namespace cudaprov {
namespace {

enum class Role : std::uint8_t { main, script, aside };

struct SourceFile {
    fs::path path;
    Role role;
};

bool is_test_or_setup(const std::string& name) {
    return name.starts_with("test_") || name.ends_with("_test.py") ||
           has(Strings{"conftest.py", "setup.py", "noxfile.py", "versioneer.py"}, name);
}

bool installs_its_namesake(const fs::path& folder) {
    const fs::path package = folder.filename() / "__init__.py";
    return (is_file(folder / package) || is_file(folder / "src" / package)) &&
           !is_file(folder / "__init__.py") && is_installable_folder(folder);
}

// The files of a project, and the names by which it could import them.
class Tree {
public:
    explicit Tree(const fs::path& folder) : m_top(folder) { add_folder(folder, Role::main, 0); }

    [[nodiscard]] std::vector<SourceFile> sources() const {
        for (const auto* all : {&m_modules, &m_notebooks}) {
            auto files = *all;
            std::erase_if(files, [](const SourceFile& file) { return file.role == Role::aside; });
            if (!files.empty()) return files;
        }
        auto files = m_modules.empty() ? m_notebooks : m_modules;
        std::erase_if(files,
                      [](const SourceFile& file) { return file.path.filename() == "setup.py"; });
        return files;
    }
    [[nodiscard]] const std::vector<SourceFile>& modules() const { return m_modules; }
    [[nodiscard]] const fs::path& cuda_source() const { return m_cuda_source; }

    // A well-known name is the project's own only where Python would find it first.
    [[nodiscard]] bool owns(const std::string& module, const fs::path& importer) const {
        const std::string name = top_level_of(module);
        // The code may reach into a copy's folder, with no install.
        if (m_folders_of_copies.contains(name) &&
            (module + ".").starts_with(fmt::format("{0}.{0}.", name)))
            return true;
        const auto places = m_places.find(name);
        if (places == m_places.end()) return false;
        const fs::path beside = importer.parent_path();
        return packages_for_import(name).empty() || places->second.contains(m_top) ||
               places->second.contains(m_top / "src") ||
               (places->second.contains(beside) && !m_packages.contains(beside) &&
                importer.stem() != name);
    }

    [[nodiscard]] std::vector<fs::path> top_level_packages() const {
        std::vector<fs::path> found;
        for (const auto& path : m_packages) {
            const fs::path parent = path.parent_path();
            if ((parent == m_top || (parent == m_top / "src" && !m_packages.contains(parent))) &&
                m_main_folders.contains(path) && !contains(path.filename().string(), "-"))
                found.push_back(path);
        }
        return found;
    }

private:
    // Whether there is Python in it, at any depth.
    bool add_folder(const fs::path& folder, Role role, int depth) {
        constexpr int k_deepest = 30;
        if (depth > k_deepest || list_if_permitted(folder).empty()) return false;
        auto entries = list_with_kinds(folder);
        for (auto& entry : entries) entry.first = fs::path(entry.first).filename().string();
        const auto holds = [&](const char* name) {
            return std::ranges::count(entries, name,
                                      [](const auto& entry) { return entry.first; }) > 0;
        };
        if (holds("pyvenv.cfg") || holds("conda-meta")) return false;
        if (holds("__init__.py")) m_packages.insert(folder);
        if (depth > 0 && !holds("__init__.py") &&
            std::ranges::any_of(entries,
                                [](const auto& entry) { return starts_a_project(entry.first); }) &&
            folder != m_top / "src")
            role = Role::aside;
        if (role == Role::main) m_main_folders.insert(folder);
        // Its modules can be imported only once it is installed.
        const bool is_subproject =
            depth > 0 && role == Role::aside &&
            is_installable_folder(folder.filename() == "src" && depth > 1 ? folder.parent_path()
                                                                          : folder);
        bool has_python = false;
        for (const auto& [name, is_a_folder] : entries) {
            if (name.starts_with('.')) continue;
            if (is_a_folder ? add_subfolder(folder / name, role, depth)
                            : add_file(folder / name, role)) {
                has_python = true;
                if (is_a_folder && installs_its_namesake(folder / name)) {
                    m_folders_of_copies.insert(name);
                } else if (!is_subproject) {
                    m_places[name.substr(0, name.find('.'))].insert(folder);
                }
            }
        }
        return has_python;
    }

    bool add_subfolder(const fs::path& path, Role role, int depth) {
        const Node& folders = package_names()["folders"];
        const std::string name = lower(path.filename().string());
        if (is_listed(folders["generated"], name) && !is_file(path / "__init__.py")) return false;
        if (is_listed(folders["scripts"], name)) role = std::max(role, Role::script);
        return add_folder(path, is_aside(name) ? Role::aside : role, depth + 1);
    }

    bool add_file(const fs::path& path, Role role) {
        const std::string ending = path.extension().string();
        if (ending == ".py")
            m_modules.push_back(
                {path, is_test_or_setup(path.filename().string()) ? Role::aside : role});
        if (ending == ".ipynb") m_notebooks.push_back({path, role});
        if (ending == ".cu" && role == Role::main && m_cuda_source.empty()) m_cuda_source = path;
        return ending == ".py" || ending == ".pyx" || ending == ".so";
    }

    fs::path m_top;
    std::vector<SourceFile> m_modules;
    std::vector<SourceFile> m_notebooks;
    std::map<std::string, std::set<fs::path>> m_places;  // the folders that hold each name
    std::set<std::string> m_folders_of_copies;           // that are named as their packages are
    std::set<fs::path> m_packages;
    std::set<fs::path> m_main_folders;
    fs::path m_cuda_source;
};

void add_imports(const Tree& tree, const SourceFile& file, const ModuleFacts& facts, Code& code) {
    const std::string path = file.path.lexically_normal().string();
    std::map<std::string, bool> is_always;
    for (const auto& [module, names, when, line] : facts.imports) {
        const std::string top = top_level_of(module);
        if (is_standard_module(top) || tree.owns(module, file.path)) continue;
        const bool is_on_import = when == Import::When::on_import;
        is_always[top] = is_always[top] || is_on_import;
        Import& known = code.imports[module];
        const bool is_main = is_on_import && file.role != Role::script;
        const Position at{path, line};
        if (known.at.file.empty() || when < known.when || (is_main && !known.is_in_main_code))
            known.at = at;
        known.when = std::min(known.when, when);
        known.is_in_main_code = known.is_in_main_code || is_main;
        for (const auto& name : is_on_import ? names : Strings()) known.names.emplace(name, at);
    }
    for (const auto& [top, always] : is_always) {
        ++code.importers[top].first;
        code.importers[top].second += always ? 1 : 0;
    }
}

}  // namespace

bool is_aside(const std::string& folder_name) {
    return is_listed(package_names()["folders"]["aside"], lower(folder_name));
}

std::string top_level_of(const std::string& module) { return module.substr(0, module.find('.')); }

std::pair<int, int> use_of(const Code& code, const std::string& framework) {
    std::pair<int, int> use;
    for (const auto& module : package_names()["frameworks"][framework]["modules"].texts()) {
        if (const auto files = code.importers.find(module); files != code.importers.end())
            use = std::max(use, {files->second.second, files->second.first});
    }
    return use;
}

std::set<std::string> all_imports_in(const fs::path& folder) {
    const Tree tree(folder);
    std::set<std::string> modules;
    for (const auto& file : tree.modules().empty() ? tree.sources() : tree.modules()) {
        for (const auto& statement : read_module(file.path).imports)
            modules.insert(statement.module);
    }
    return modules;
}

Code read_code(const fs::path& folder) {
    const Tree tree(folder);
    const auto files = tree.sources();
    std::vector<ModuleFacts> facts(files.size());
    run_in_parallel(
        files.size(), usable_cores(), [&](std::size_t i) { facts[i] = read_module(files[i].path); },
        [] {});
    Code code;
    code.packages = tree.top_level_packages();
    code.file_count = files.size();
    code.is_in_notebooks = !files.empty() && files[0].path.extension() == ".ipynb";
    code.cuda_source.file = tree.cuda_source().lexically_normal().string();
    int old_over_new = 0;
    for (std::size_t i = 0; i < files.size(); ++i) {
        add_imports(tree, files[i], facts[i], code);
        code.newest_change = std::max(code.newest_change, facts[i].modified);
        append(code.commands, facts[i].commands);
        code.strings.insert(facts[i].strings.begin(), facts[i].strings.end());
        if (facts[i].python_2_line > 0 && code.python_2.file.empty())
            code.python_2 = {files[i].path.lexically_normal().string(), facts[i].python_2_line};
        old_over_new += !facts[i].old_api.empty() ? 1 : facts[i].has_new_api ? -1 : 0;
        if (facts[i].old_api.empty() || !code.old_api.file.empty()) continue;
        code.old_api = {files[i].path.lexically_normal().string(), facts[i].old_api_line};
        code.old_api_name = facts[i].old_api;
    }
    if (old_over_new <= 0) code.old_api = {};
    return code;
}

}  // namespace cudaprov
