#include "engine/package_preview.hpp"

#include "engine/fallbacks.hpp"
#include "engine/package_review.hpp"
#include "engine/workspace.hpp"
#include "engine/write_access.hpp"
#include "os/machine.hpp"
#include "sources/conda_programs.hpp"
#include "sources/package_resolver.hpp"
#include "sources/stack_outdated.hpp"

namespace cudaprov {
namespace {

// A data folder of its own inside the cache, which shares only the programs that were fetched.
Home preview_home(const Home& planned) {
    const Home real =
        planned.scope == Scope::system && !is_root() ? home_for(Scope::user) : planned;
    require_trusted(real);
    claim_cache(real);
    Home home{real.previews(), Scope::user, {}, real.tools()};
    claim_cache(home);
    return home;
}

// The Python that is installed already saves conda's download.
Plan plan_for_resolving(Plan plan) {
    PythonComponent& python = plan.stack.python.value();
    const Generation* current = plan.current();
    if (python.executable.empty() && python.has_venv && current != nullptr &&
        is_file(current->python()) &&
        current->lock.stack.at(Component::python) == plan.stack.versions().at(Component::python))
        python.executable = k_on_windows ? current->python() : real_path(current->python());
    if (!python.system_package.empty()) python.executable.clear();
    return plan;
}

// Its needs stay presumed, as no wheel is read here.
void name_unread_releases(const Stack& stack, const PackageSolution& solution) {
    for (const auto& framework : stack.frameworks) {
        const auto file = std::ranges::find(solution.files, framework.wheel.name, &Artifact::name);
        if (!framework.is_unread || file == solution.files.end() ||
            release_of(file->version) == framework.version)
            continue;
        throw StackOutdated({.frameworks = {{framework.id.key(),
                                             {VersionRange(release_of(file->version).str()),
                                              "the newest on the index"}}}});
    }
}

PackageSolution resolve_in(const Home& home, Planning& planning, const Plan& plan) {
    const Plan resolving = plan_for_resolving(plan);
    Generation draft = resolving.generation;
    draft.folder = draft.built_at = home.scratch() / "generation";
    const ScratchFolder folder(draft.folder);
    StoreDestination store(home, false);
    ClientContext context = planning.context(plan.tools);
    context.home = home;
    Workspace workspace(resolving, context, planning.services().source_for, store, draft,
                        planning.review());
    if (resolving.stack.python.value().executable.empty()) {
        workspace.fetched.python =
            pin_conda_program(workspace.context, resolving, Component::python);
        workspace.pinned[Component::python] = workspace.fetched.python.files;
    }
    PackageSolution solution = workspace.supply.is_wanted()
                                   ? pin_packages(workspace.supply, Builds::refused)
                                   : PackageSolution();
    review_solution(workspace, solution);
    name_unread_releases(plan.stack, solution);
    return solution;
}

}  // namespace

void preview_packages(Planning& planning, Plan& plan) {
    if (!plan.stack.python) return;
    if (plan.host.platform() != k_platform || plan.host.arch != machine_architecture()) {
        throw InputError("other-platform",
                         fmt::format("this machine cannot resolve packages for {} on {}",
                                     plan.host.os, plan.host.arch),
                         "Leave out --resolve.");
    }
    const PublicUmask umask;
    const Home home = preview_home(plan.environment.home);
    const WriteAccess access(home, planning.services().frontend.progress(),
                             WriteAccess::For::fetching, plan.environment.name);

    PackageSolution solution;
    with_fallbacks(
        planning, plan, [&] { solution = resolve_in(access.home(), planning, plan); },
        [&](Plan next) { plan = std::move(next); });
    for (const auto& framework : plan.stack.frameworks) {
        if (framework.is_unread) add_once(solution.provisional, framework.wheel.name);
    }
    if (plan.stack.source_build)
        solution.provisional.push_back(plan.stack.source_build->framework.key());
    if (has_step<BuildGeneration>(plan.steps))
        plan.package_changes = changes_to(plan, solution.files);
    plan.resolved = std::move(solution);
}

}  // namespace cudaprov
