#include "project/project.hpp"

#include "project/dependency_files.hpp"
#include "project/instructions.hpp"
#include "project/package_names.hpp"
#include "project/version_syntax.hpp"
#include "store/venv_link.hpp"

namespace cudaprov {
namespace {

bool has_own_code(const fs::path& folder) {
    return std::ranges::any_of(list_if_permitted(folder), [](const fs::path& path) {
        return path.extension() == ".py" || path.extension() == ".ipynb" ||
               (is_folder(path) && !is_aside(path.filename().string()) &&
                is_file(path / "__init__.py") && dependency_files_in(path).is_empty());
    });
}

std::vector<fs::path> folders_with_dependencies(const fs::path& folder) {
    auto inner = list_if_permitted(folder);
    std::erase_if(inner, [](const fs::path& path) {
        const std::string name = path.filename().string();
        return name.starts_with('.') || is_aside(name) || !is_folder(path) ||
               is_python_environment(path) || dependency_files_in(path).is_empty();
    });
    return inner;
}

// Of those that use a framework, one that is named like the repository is its main part.
fs::path likeliest_of(const std::vector<fs::path>& folders, const std::string& name) {
    return *std::ranges::max_element(folders, {}, [&](const fs::path& path) {
        const Code code = read_code(path);
        const bool uses_framework =
            std::ranges::any_of(package_names()["frameworks"].entries(),
                                [&](const Node& one) { return use_of(code, one.key).second > 0; });
        return std::tuple(uses_framework, normalise_package_name(path.filename().string()) == name,
                          code.importers.size());
    });
}

DependencyFiles files_named_by(const fs::path& from) {
    const std::string name = lower(from.filename().string());
    const DependencyFiles all = dependency_files_in(folder_of(from));
    const bool is_pipenvs = name.starts_with("pipfile");
    DependencyFiles files;
    if (is_pipenvs) {
        files.pipfile = name == "pipfile" ? from : all.pipfile;
        if (is_file(from.parent_path() / "Pipfile.lock"))
            files.lock = from.parent_path() / "Pipfile.lock";
    } else if (is_project_lock(from) || name.ends_with(".toml") || name.ends_with(".py") ||
               name.ends_with(".cfg")) {
        files.pyproject = name.ends_with(".toml") && !is_project_lock(from) ? from : all.pyproject;
        files.setup_script = name.ends_with(".py") ? from : all.setup_script;
        files.setup_settings = name.ends_with(".cfg") ? from : all.setup_settings;
        files.lock = is_project_lock(from) ? from : name.ends_with(".toml") ? all.lock : fs::path();
    } else if (name.ends_with(".yml") || name.ends_with(".yaml")) {
        files.conda = {from};
    } else {
        (is_dockerfile(from) ? files.dockerfile : files.requirements) = from;
    }
    return files;
}

// How many of the well-known modules that the code imports it lists.
int coverage_of(const Declaration& declaration, const Code& code) {
    std::set<std::string> names;
    for (const auto& line : declaration.requirements) names.insert(line.name);
    int count = 0;
    for (const auto& [module, files] : code.importers) {
        const auto is_listed_here = [&](const std::string& name) { return names.contains(name); };
        count += std::ranges::any_of(packages_for_import(module), is_listed_here) ? 1 : 0;
    }
    return count;
}

class ProjectReader {
public:
    ProjectReader(Project& project, const MarkerEnvironment& machine)
        : m_project(project), m_machine(machine) {}

    void read(const DependencyFiles& files) {
        read_own(files);
        if (!files.lock.empty()) {
            m_project.lock = read_project_lock(files.lock, {files.lock.string()});
            m_project.files.push_back(files.lock);
        }
        const bool is_pipenvs = lower(files.lock.filename().string()) == "pipfile.lock";
        if (!files.pipfile.empty() && (files.lock.empty() || is_pipenvs))
            offer(read_pipfile(files.pipfile));
        // A lock is the project's own word, and a requirements file beside it is an export.
        if (files.lock.empty()) read_lists(files);
        if (!m_project.listed.file.empty())
            m_project.files.insert(m_project.files.begin(), m_project.listed.file);
        m_project.lists_packages = m_project.lock || !m_project.own.requirements.empty() ||
                                   !m_project.listed.requirements.empty();
        if (!files.dockerfile.empty()) read_image(files.dockerfile);
    }

private:
    void read_own(const DependencyFiles& files) {
        Declaration& own = m_project.own;
        if (!files.pyproject.empty()) own = read_pyproject(files.pyproject, m_machine);
        const auto note_file = [&](const fs::path& file, std::size_t before, bool was_installable) {
            if (own.requirements.size() == before && own.is_installable == was_installable &&
                !own.is_dynamic)
                return;
            if (own.file.empty() || before == 0) own.file = file;
            m_project.files.push_back(file);
        };
        if (!own.name.empty() || !own.requirements.empty() || !own.beside.empty())
            m_project.files.push_back(own.file);
        for (const auto& [file, read] : {std::pair(files.setup_settings, &read_setup_settings),
                                         std::pair(files.setup_script, &read_setup_script)}) {
            if (file.empty()) continue;
            const std::size_t before = own.requirements.size();
            const bool was_installable = own.is_installable;
            read(file, own);
            note_file(file, before, was_installable);
        }
    }

    // The first is kept, unless a later one lists more of what the code imports.
    void offer(Declaration declaration) {
        Declaration& listed = m_project.listed;
        // A setup.py that is not understood mostly reads the requirements file.
        if (listed.file.empty() || (m_project.own.is_dynamic && declaration.is_requirements_file) ||
            (listed.requirements.empty() && !declaration.requirements.empty()) ||
            coverage_of(declaration, m_project.code) > coverage_of(listed, m_project.code))
            std::swap(listed, declaration);
        if (!declaration.requirements.empty()) m_passed_over.push_back(declaration.file.string());
        if (listed.usual_python.empty()) listed.usual_python = declaration.usual_python;
    }

    void read_lists(const DependencyFiles& files) {
        for (const auto& file : files.conda) {
            if (auto declaration = read_conda_environment(file)) offer(std::move(*declaration));
        }
        // Beside the project's own list, a file such as requirements/export.txt is for an option.
        // Poetry reads none, so there it is at best an export.
        const bool is_optional =
            m_project.own.is_poetrys ||
            (!m_project.own.requirements.empty() &&
             purpose_of(files.requirements.filename().string()) == Purpose::unknown);
        if (!files.gpu_requirements.empty() &&
            (!m_machine.is_for_cpu || files.requirements.empty())) {
            offer(with_rest_of(files.requirements, read_pip_requirements(files.gpu_requirements)));
        } else if (!files.requirements.empty() && !is_optional) {
            offer(read_pip_requirements(files.requirements));
        }
        if (!m_passed_over.empty())
            m_project.notes.push_back(fmt::format("{} was taken, and not {}. --from takes another.",
                                                  m_project.listed.file.string(),
                                                  join_words(m_passed_over, "or")));
    }

    // A file for the GPU may only add to the plain one, without including it.
    Declaration with_rest_of(const fs::path& plain, Declaration for_gpu) {
        if (plain.empty()) return for_gpu;
        std::set<std::string> names;
        for (const auto& line : for_gpu.requirements) {
            names.insert(line.name.empty() ? line.text : line.name);
            if (line.name.ends_with("-gpu"))
                names.insert(line.name.substr(0, line.name.rfind('-')));
        }
        const Declaration rest = read_pip_requirements(plain);
        for (const auto& line : rest.requirements) {
            const std::string name =
                line.name.ends_with("-cpu") ? line.name.substr(0, line.name.rfind('-')) : line.name;
            if (!names.contains(name.empty() ? line.text : name) && !names.contains(line.name))
                for_gpu.beside.push_back(line);
        }
        if (for_gpu.beside.empty()) return for_gpu;
        m_project.files.push_back(plain);
        for (const auto& option : rest.options) for_gpu.beside.push_back(option);
        return for_gpu;
    }

    void read_image(const fs::path& file) {
        if (!m_project.lists_packages) {
            Declaration declaration = read_dockerfile(file, m_project.folder);
            for (const auto& missing : declaration.files_not_found)
                m_project.notes.push_back(fmt::format(
                    "{} installs from {}, which is not in the project. --from takes such a file.",
                    missing.at.str(), missing.text));
            if (declaration.requirements.empty() && !declaration.image &&
                declaration.usual_python.empty())
                return;
            m_project.listed = std::move(declaration);
            m_project.files.push_back(file);
            return;
        }
        try {
            m_project.image = read_dockerfile(file, m_project.folder);
        } catch (const InputError& error) {
            m_project.notes.push_back(fmt::format("The Dockerfile is not used: {}.", error.what()));
        }
    }

    Project& m_project;
    const MarkerEnvironment& m_machine;
    Strings m_passed_over;
};

// pyenv's and uv's pin goes first.
std::string usual_python_of(const Project& project) {
    const Strings pins =
        split(try_read_file(project.folder / ".python-version", 256).value_or(""), "\r\n");
    const Version pinned = release_of(pins.empty() ? "" : pins[0]);
    const VersionRange required = VersionRange::parse(project.own.python).value_or(VersionRange());
    for (const auto& text :
         {pinned.size() > 1 && !project.is_environment ? pinned.series().str() : "",
          project.listed.usual_python, project.lock ? python_range(project.lock->python) : ""}) {
        if (const auto range = VersionRange::parse(text); range && range->intersects(required))
            return text;
    }
    return {};
}

// By the names of their top-level packages.
void add_subprojects(const fs::path& folder, int depth, Project& project) {
    for (const auto& inner : list_if_permitted(folder)) {
        if (!is_folder(inner) || inner.filename().string().starts_with('.') ||
            is_file(inner / "__init__.py"))
            continue;
        if (!is_installable_folder(inner)) {
            if (depth > 1) add_subprojects(inner, depth - 1, project);
            continue;
        }
        for (const auto& top : inner == project.folder ? std::vector<fs::path>()
                                                       : std::vector{inner, inner / "src"}) {
            for (const auto& package : list_if_permitted(top)) {
                if (is_file(package / "__init__.py"))
                    project.subprojects.emplace(package.filename().string(), inner);
            }
        }
    }
}

// A folder such as "setup" may hold the dependency files of the code around it.
DependencyFiles files_for(const fs::path& folder) {
    DependencyFiles files = dependency_files_in(folder);
    for (const auto& inner :
         files.is_empty() ? folders_with_dependencies(folder) : std::vector<fs::path>()) {
        if (read_code(inner).file_count > 0) continue;
        const fs::path dockerfile = files.dockerfile;
        files = dependency_files_in(inner);
        if (!dockerfile.empty()) files.dockerfile = dockerfile;
        break;
    }
    return files;
}

}  // namespace

fs::path project_folder_in(const fs::path& folder) {
    if (!dependency_files_in(folder).is_empty() || has_own_code(folder)) return folder;
    auto inner = folders_with_dependencies(folder);
    const bool has_other_code = inner.size() == 1 && read_code(inner[0]).file_count == 0 &&
                                read_code(folder).file_count > 0;
    return inner.empty() || has_other_code
               ? folder
               : likeliest_of(inner, normalise_package_name(real_path(folder).filename().string()));
}

Project read_project(const fs::path& folder, const fs::path& from,
                     const MarkerEnvironment& machine) {
    if (!from.empty() && !is_file(from) && !is_folder(from)) {
        throw InputError(
            "file-missing", Position{from.string()}, "no such file",
            "Name a dependency file, a project's folder, a venv or a conda environment.");
    }
    Project project;
    project.is_environment = is_folder(from) && is_python_environment(from);
    const bool names_file = is_file(from);
    const fs::path top = from.empty() || project.is_environment ? folder
                         : names_file                           ? folder_of(from)
                                                                : from;
    if (names_file) {
        // A list may lie in any folder of the project, and the rest say where it is by where they
        // lie.
        const DependencyFiles named = files_named_by(from);
        const bool is_list =
            named.pyproject.empty() && named.setup_script.empty() && named.lock.empty();
        project.folder =
            is_list && is_within(real_path(top), real_path(folder)) && !has_own_code(top) ? folder
                                                                                          : top;
    } else {
        project.folder = project.is_environment ? top : project_folder_in(top);
    }
    project.code = read_code(project.folder);
    add_subprojects(project.folder, 2, project);
    if (!names_file && project.folder != top) add_subprojects(top, 2, project);
    if (project.is_environment) {
        project.listed = read_installed_packages(venv_behind(from));
        project.files = {from};
        project.lists_packages = true;
    } else {
        const DependencyFiles files = names_file ? files_named_by(from) : files_for(project.folder);
        ProjectReader(project, machine).read(files);
        project.has_dependency_file =
            !files.is_empty() || !files.dockerfile.empty() || !files.setup_settings.empty();
    }
    if (names_file && project.files.empty())
        throw InputError("bad-value", Position{from.string()},
                         "this says nothing of a project's packages",
                         "Name a requirements file, a pyproject.toml, a setup.py, a lock, a conda "
                         "environment.yml or a Dockerfile.");
    if (!names_file && project.folder != top) {
        Strings others;
        for (const auto& inner : folders_with_dependencies(top)) {
            if (inner != project.folder) others.push_back(inner.lexically_normal().string());
        }
        if (!others.empty())
            project.notes.push_back(
                fmt::format("The project in {} was taken. --from takes {} in its place.",
                            project.folder.lexically_normal().string(), join_words(others, "or")));
    }
    if (!project.listed.exported.empty()) project.all_imports = all_imports_in(project.folder);
    // The README of a project one folder down is often at the top.
    project.documented = read_documented_pins({top, project.folder}, project.code.commands);
    project.usual_python = usual_python_of(project);
    return project;
}

}  // namespace cudaprov
