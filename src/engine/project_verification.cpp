#include "engine/project_verification.hpp"

#include "os/other_user.hpp"
#include "project/package_names.hpp"
#include "project/project.hpp"
#include "store/profile.hpp"
#include "verify/project_checks.hpp"

namespace cudaprov {
namespace {

ProjectImports imports_of(const fs::path& folder) {
    const Code code = read_code(folder);
    ProjectImports project{{}, {}, [](const std::string& module) {
                               const Strings packages = packages_for_import(module);
                               return packages.empty() ? "" : packages[0];
                           }};
    for (const auto& [name, use] : code.imports) {
        if (use.when == Import::When::on_import)
            project.modules.push_back({name, use.names, use.at, use.is_in_main_code});
    }
    // An __init__.py that is empty shows nothing, which is why the modules above are tried too.
    for (const auto& package : code.packages)
        project.modules.push_back({package.filename().string()});
    return project;
}

}  // namespace

Checks verify_project(const Environment& environment, const Manifest& manifest,
                      std::chrono::seconds time_limit) {
    const Generation& generation = environment.generation();
    if (!generation.has_python())
        return {{"project", Status::skip, "the environment has no Python"}};
    const fs::path folder = generation.project.empty()
                                ? project_folder_in(environment.file.parent_path())
                                : generation.project;
    ProjectImports project = imports_of(folder);
    if (project.modules.empty())
        return {{"project", Status::skip,
                 fmt::format("{} has no package, and no code that imports one", folder.string())}};
    // An installed project is imported as any other program would find it.
    if (generation.project.empty()) project.folders = {folder};
    Prober prober{variables_for(generation), time_limit};
    // Under sudo, the project is the caller's.
    if (!variable("SUDO_UID").empty()) prober.account = unprivileged_account();
    return check_project(project, generation.python(), prober, manifest.python_packages);
}

}  // namespace cudaprov
