#include "engine/lock.hpp"

#include "engine/fallbacks.hpp"
#include "engine/fetch.hpp"
#include "engine/pin.hpp"

namespace cudaprov {

WriteAccess access_for_fetching(const Planning& planning) {
    const Inputs& inputs = planning.inputs();
    return {inputs.home, planning.services().frontend.progress(), WriteAccess::For::fetching,
            inputs.spec.name};
}

Plan run_without_installing(Planning& planning, Destination& destination,
                            const std::function<void(Workspace&)>& stages) {
    Services& services = planning.services();
    const Home& home = planning.inputs().home;
    planning.download_user_files();
    Plan plan = planning.plan();
    require_no_blocker(plan);
    const auto work = [&] {
        const ScratchFolder folder(home.scratch() / "generation");
        Generation draft = plan.generation;
        draft.folder = draft.built_at = folder.path();
        Workspace workspace(plan, planning.context(plan.tools), services.source_for, destination,
                            draft, planning.review());
        workspace.with_repinning([&] { stages(workspace); });
        discard_downloads(workspace);
    };
    with_fallbacks(planning, plan, work, [&](Plan next) {
        require_no_blocker(next);
        plan = std::move(next);
    });
    for (const auto& warning : plan.warnings) services.frontend.warn(warning);
    return plan;
}

Locked write_lock(Intent intent, Services& services) {
    intent.goal = Goal::lock;
    Planning planning(std::move(intent), services);
    require_no_blocker(planning.first_plan());
    WriteAccess access = access_for_fetching(planning);
    planning.work_in(access.home());
    StoreDestination store(access.home(), planning.inputs().spec.static_libraries);
    Locked result;
    const auto stages = [&](Workspace& workspace) {
        // The lock does not record what a project or a variable said when it was written.
        const Generation& wanted = workspace.plan.generation;
        if (!wanted.project.empty() || !wanted.extension_sources.empty() ||
            !wanted.requirement_variables.empty())
            workspace.pinned.erase(Component::packages);
        result.lock = pin(workspace, Building::refused);
    };
    access.while_released([&] { result.plan = run_without_installing(planning, store, stages); });
    result.changed = result.plan.saved_lock != result.lock;
    if (result.changed) write_users_file(result.plan.lock_file, lock_text(result.lock));
    return result;
}

}  // namespace cudaprov
