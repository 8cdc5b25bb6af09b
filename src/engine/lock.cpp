#include "engine/lock.hpp"

#include "engine/fallbacks.hpp"
#include "engine/fetch.hpp"
#include "engine/pin.hpp"
#include "engine/write_access.hpp"

namespace cudaprov {

Plan run_without_installing(Planning& planning, Destination& destination,
                            const std::function<void(Workspace&)>& stages) {
    Services& services = planning.services();
    const Home& home = planning.inputs().home;
    const WriteAccess access(home, services.frontend.progress());
    planning.download_user_files();
    Plan plan = planning.plan();
    require_no_blocker(plan);
    const auto work = [&] {
        const ScratchFolder folder(home.scratch() / "generation");
        Generation draft = plan.generation;
        draft.folder = draft.built_at = folder.path();
        Workspace workspace(plan, planning.context(plan.tools), services.source_for, destination,
                            draft);
        workspace.with_repinning([&] { stages(workspace); });
        discard_downloads(workspace);
    };
    with_fallbacks(planning, plan, work, [&](Plan next) { plan = std::move(next); });
    for (const auto& warning : plan.warnings) services.frontend.warn(warning);
    return plan;
}

Locked write_lock(Intent intent, Services& services) {
    intent.goal = Goal::lock;
    Planning planning(std::move(intent), services);
    require_no_blocker(planning.first_plan());
    StoreDestination store(planning.inputs().home, planning.inputs().spec.static_libraries);
    Locked result;
    result.plan = run_without_installing(planning, store, [&](Workspace& workspace) {
        result.lock = pin(workspace, Building::refused);
    });
    result.changed = result.plan.saved_lock != result.lock;
    if (result.changed) write_users_file(result.plan.lock_file, lock_text(result.lock));
    return result;
}

}  // namespace cudaprov
