#include "assemble/project_links.hpp"

#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

void link_package(const Plan& plan, const Generation& generation, const fs::path& installed,
                  const fs::path& source) {
    const Home& home = plan.environment.home;
    for (const auto& item : fs::recursive_directory_iterator(installed)) {
        const fs::path link = source / item.path().lexically_relative(installed);
        const bool is_ours = !link_target(link).empty() && is_within(link_target(link), home.root);
        if (item.path().extension() != ".so" || !is_folder(link.parent_path()) ||
            !is_within(real_path(link.parent_path()), real_path(source)) ||
            (path_taken(link) && !is_ours))
            continue;
        write_symlink(link, home.current(plan.environment.name) /
                                item.path().lexically_relative(generation.folder));
        give_to_folders_owner(link);
    }
}

}  // namespace

void link_compiled_modules(const Plan& plan, const Generation& generation) {
    const auto& project = plan.packages.project;
    if (!project || !plan.packages.is_project_editable ||
        !has(plan.stack.findings.extensions, project->line.text))
        return;
    for (const auto& site : site_folders(generation.venv())) {
        for (const auto& source : list_folder(project->folder)) {
            if (is_file(source / "__init__.py") && link_target(source).empty() &&
                is_folder(site / source.filename()))
                link_package(plan, generation, site / source.filename(), source);
        }
    }
}

}  // namespace cudaprov
