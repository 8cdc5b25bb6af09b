#include "os/file_contents.hpp"
#include "os/names.hpp"
#include "project/dependency_files.hpp"
#include "project/tables.hpp"
#include "project/version_syntax.hpp"

namespace cudaprov {
namespace {

std::vector<Requirement> requirements_in(const Node& list) {
    std::vector<Requirement> lines;
    for (const auto& item : list.items())
        lines.push_back(valid_requirement(item.text(), item.position()));
    return lines;
}

void add_group(const Node& groups, const std::string& name, int depth,
               std::vector<Requirement>& lines) {
    for (const auto& item : groups[name].items()) {
        if (!item.is_map()) {
            lines.push_back(valid_requirement(item.text(), item.position()));
        } else if (depth < 8) {
            add_group(groups, item["include-group"].text(), depth + 1, lines);
        }
    }
}

// setuptools takes a folder with no settings only when it finds one thing to package there.
bool has_plain_layout(const fs::path& folder) {
    if (is_folder(folder / "src")) return true;
    static const Strings k_passed_over = split(
        "bench benchmark benchmarks bin build ci conftest debian dist doc docs documentation env "
        "example "
        "examples noxfile python scripts setup tasks test tests tools util utils venv",
        " ");
    int packages = 0;
    int modules = 0;
    for (const auto& [path, is_a_folder] : list_with_kinds(folder)) {
        const std::string name = fs::path(path).filename().string();
        const std::string stem = is_a_folder ? name : fs::path(name).stem().string();
        if (!is_alnum(name[0]) || stem.find_first_of("-. ") != std::string::npos ||
            has(k_passed_over, stem))
            continue;
        packages += is_a_folder ? 1 : 0;
        modules += name.ends_with(".py") ? 1 : 0;
    }
    return packages == 1 || (packages == 0 && modules == 1);
}

bool is_installable(const Node& document, const Declaration& declaration) {
    const fs::path folder = folder_of(declaration.file);
    const Node& tools = document["tool"];
    const Node& project = document["project"];
    if (!tools["uv"]["package"].boolean(true) || !tools["poetry"]["package-mode"].boolean(true) ||
        declaration.name.empty() || (project && !project["version"] && !project["dynamic"]))
        return false;
    const std::string& backend = document["build-system"]["build-backend"].text();
    const auto has_code = [&](const fs::path& top) {
        const std::string module = replace_all(declaration.name, "-", "_");
        return is_folder(top / module) || is_file(top / (module + ".py"));
    };
    if (backend.starts_with("poetry") || !project)
        return document["build-system"] &&
               (tools["poetry"]["packages"] || has_code(folder) || has_code(folder / "src"));
    if (!backend.empty() && !backend.starts_with("setuptools")) return true;
    return tools["setuptools"]["packages"] || tools["setuptools"]["py-modules"] ||
           has_plain_layout(folder);
}

}  // namespace

std::string name_for_gpu(const Strings& names) {
    std::string last;
    for (const auto& name : names) {
        if (purpose_of(name) == Purpose::gpu && (last.empty() || is_newer_version_name(name, last)))
            last = name;
    }
    return last;
}

Declaration read_pyproject(const fs::path& file, const MarkerEnvironment& machine) {
    const Node document = read_toml(file);
    const Node& project = document["project"];
    const Node& tools = document["tool"];
    Declaration declaration{file, python_range(project["requires-python"].text())};
    declaration.name = normalise_package_name((project ? project : tools["poetry"])["name"].text());
    declaration.requirements = requirements_in(project["dependencies"]);
    for (const auto& extra : project["optional-dependencies"].entries())
        declaration.extras[normalise_package_name(extra.key)] = requirements_in(extra);
    const Node& dynamic = tools["setuptools"]["dynamic"]["dependencies"]["file"];
    for (const Node* name : dynamic.one_or_more())
        take_pip_lines(read_requirements_file(file.parent_path() / name->text(), name->position()),
                       declaration);
    declaration.is_dynamic =
        !dynamic && !tools["poetry"] && has(project["dynamic"].texts(), "dependencies");
    Strings groups;
    for (const auto& group : document["dependency-groups"].entries()) groups.push_back(group.key);
    if (!machine.is_for_cpu)
        add_group(document["dependency-groups"], name_for_gpu(groups), 0, declaration.beside);
    read_poetry_tables(tools["poetry"], machine.is_for_cpu, declaration);
    read_uv_tables(tools["uv"], machine, declaration);
    declaration.is_installable = is_installable(document, declaration);
    return declaration;
}

}  // namespace cudaprov
