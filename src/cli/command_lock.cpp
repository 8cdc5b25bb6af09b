#include "cli/commands.hpp"
#include "cli/fallbacks.hpp"
#include "cli/json_output.hpp"
#include "cli/progress_display.hpp"
#include "cli/render.hpp"
#include "engine/builder.hpp"
#include "engine/bundler.hpp"
#include "engine/write_access.hpp"

namespace cudaprov {
namespace {

void require_no_blocker(const Plan& plan) {
    if (!plan.blockers.empty())
        throw Error(plan.blockers[0].id, plan.blockers[0].message, plan.blockers[0].fix);
}

// Runs `work` with the right to use the data folder's caches. Returns the plan that it followed.
Planned fetch_for(Planning& planning, Planned planned, Job::Purpose purpose, const fs::path& files,
                  const std::function<void(const Job&)>& work) {
    ProgressDisplay progress;
    const WriteAccess access(planning.home(), progress);
    const ClientContext context = planning.context(progress);
    planning.settle_own_files(context);
    planned = planning.plan();
    require_no_blocker(planned.plan);
    with_fallbacks(
        planning, planned, progress, false,
        [&] {
            work({planned.request, planned.state, planned.plan, context, purpose, files});
        },
        [&](Planned next) { planned = std::move(next); });
    for (const auto& warning : planned.plan.warnings) print_warning(warning);
    return planned;
}

Json result_json(const Planned& planned, const fs::path& path, const Lock& lock) {
    return {{"name", planned.request.spec.name},
            {"stack", stack_json(lock.stack, planned.plan.stack.driver)},
            {"path", path.string()},
            {"files", lock.files.size()},
            {"warnings", planned.plan.warnings}};
}

void show_contents(const Stream& stream, const Plan& plan) {
    Actions installs = plan.actions;
    std::erase_if(installs,
                  [](const Action& action) { return action.kind != Action::Kind::install; });
    print_actions(stream, installs);
    stream.line();
}

}  // namespace

int command_lock(const Options& options) {
    Planning planning(options);
    Planned first = planning.plan();
    require_no_blocker(first.plan);
    Lock lock;
    const Planned planned = fetch_for(planning, std::move(first), Job::Purpose::lock, {},
                                      [&](const Job& job) { lock = name_files(job).lock; });
    const fs::path path = planned.request.spec.lock_file();
    const bool changed = planned.state.file_lock != lock;
    if (changed) write_users_file(path, lock_text(lock));
    if (options.json) {
        Json json = result_json(planned, path, lock);
        json["changed"] = changed;
        print_json(json);
    } else {
        out().line(fmt::format("{} {}: {}, in {}.", changed ? "Wrote" : "No changes to",
                               path.string(), summary_of(lock.stack),
                               counted(lock.files.size(), "file")));
    }
    return k_exit_done;
}

int command_bundle(const Options& options) {
    Planning planning(options);
    Planned first = planning.plan();
    const fs::path folder = real_path(options.folder);
    require_bundleable(first.request.spec, folder);
    require_no_blocker(first.plan);
    if (!options.json) show_contents(out(), first.plan);
    if (!options.yes && !options.json && can_ask() &&
        !confirm("Download these, and accept the licences listed?")) {
        throw Error("declined", "nothing was changed");
    }
    Bundle bundle;
    const Planned planned =
        fetch_for(planning, std::move(first), Job::Purpose::bundle, folder / k_bundle_files,
                  [&](const Job& job) { bundle = make_bundle(job, planning.document(), folder); });
    const std::uint64_t bytes = folder_size(folder / k_bundle_files);
    constexpr const char* k_driver_note = "The bundle holds no driver: that comes from apt.";
    if (options.json) {
        Json json = result_json(planned, folder, bundle.lock);
        json["size"] = bytes;
        json["warnings"].push_back(k_driver_note);
        print_json(json);
    } else {
        out().line(fmt::format("Bundled {} in {} ({}).", summary_of(bundle.lock.stack),
                               folder.string(), format_size(bytes)));
        out().line(k_driver_note);
        out().line(fmt::format("On the other machine: cudaprov apply {} --offline{}",
                               shell_quote(folder.filename().string()),
                               options.manifests.empty() ? "" : ", with the same --manifest"));
    }
    return k_exit_done;
}

}  // namespace cudaprov
