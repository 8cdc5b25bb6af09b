#include "engine/manage.hpp"

#include "engine/changes.hpp"
#include "engine/recovery.hpp"
#include "engine/write_access.hpp"
#include "plan/drops.hpp"
#include "plan/state.hpp"
#include "store/generation_users.hpp"

namespace cudaprov {

namespace {

// Another command may have had its turn while this one waited.
Environment require_still_there(const Home& home, const std::string& name) {
    auto environment = read_environment(home, name);
    if (!environment) throw InputError("no-environment", name + " has been removed meanwhile");
    return std::move(*environment);
}

const Generation& choose_generation(const Environment& environment,
                                    const std::vector<Generation>& all, const std::string& number) {
    const auto named = std::ranges::find(all, number, &Generation::number);
    if (named != all.end()) return *named;
    const Generation current = environment.current.value_or(
        generation_at(follow_pointer(environment.home.current(environment.name))));
    const Generation* before = number.empty() ? generation_before(all, current) : nullptr;
    if (before != nullptr) return *before;
    throw InputError(
        "no-generation",
        number.empty()
            ? fmt::format("{} has no generation before {}", environment.name, current.number())
            : fmt::format("{} has no generation {}", environment.name, number),
        "`cudaprov status` lists those that are kept.");
}

Steps left_behind(const Generation& current, const Generation& target) {
    Additions lost = find_additions(current);
    const Additions kept = find_additions(target);
    std::erase_if(lost.packages, [&](const std::string& name) { return has(kept.packages, name); });
    return drops_of(lost, "it stays in " + current.folder.string());
}

// An empty name leaves no default.
Steps make_default(const Home& home, const std::string& name, Progress& progress) {
    if (plan_default(home, read_default_state(home), name, false).empty()) {
        clear_stale_files(home, name, progress);
        return {};
    }
    const WriteAccess access(home, progress, WriteAccess::For::rearranging);
    if (!name.empty()) require_still_there(home, name);
    const DefaultState state = read_default_state(home);
    Steps steps = plan_default(home, state, name, false);
    if (!name.empty() && !state.existing_cuda.empty()) {
        progress.note(
            fmt::format("As the default, {} shadows the CUDA in {}.", name, list_shadowed(state)));
    }
    change_files(home, steps);
    return steps;
}

Steps delete_environment(const Environment& environment, Progress& progress) {
    const Home& home = environment.home;
    const WriteAccess access(home, progress, WriteAccess::For::rearranging, environment.name);
    require_still_there(home, environment.name);
    GenerationUsers users(home);
    const auto folders = generation_folders(environment.folder());
    for (const auto& folder : folders) {
        if (const auto user = users.find_or_lock(folder)) {
            throw Error("in-use", fmt::format("{} is using {}", *user, environment.name),
                        "Wait for it to end, or stop it.");
        }
    }
    Steps steps;
    for (const auto& folder : folders) {
        append(steps, drops_of(find_additions(generation_at(folder)),
                               "it goes with generation " + folder.filename().string()));
    }
    if (environment.is_default() && home.feeds_loader()) {
        try {
            mark_loader_cache_stale(home);
        } catch (const DiskFull&) {
            progress.note("The disk is full, so the generations are deleted first.");
        }
    }
    // This rename ends the environment. Whoever next changes the data folder would do the rest.
    rename_path(home.current(environment.name), home.removed(environment.name));
    sync_name(home.removed(environment.name));
    append(steps, finish_removal(home, environment.name));
    steps.emplace_back(Unlink{environment.folder(), counted(folders.size(), "generation")});
    return steps;
}

Steps switch_generation(const Environment& asked, const std::string& number, Progress& progress) {
    const WriteAccess access(asked.home, progress, WriteAccess::For::rearranging, asked.name);
    const Environment environment = require_still_there(asked.home, asked.name);
    const Home& home = environment.home;
    const auto all = generations_of(environment);
    const Generation& target = choose_generation(environment, all, number);
    if (environment.current && environment.current->folder == target.folder) return {};
    if (const Strings damage = examine_generation(target, home, Depth::quick).damage();
        !damage.empty()) {
        throw Error("damaged",
                    fmt::format("generation {} is damaged: {}", target.number(), damage[0]),
                    fmt::format("To build it again, copy {} over the file's lock, put the file "
                                "back as it was, and apply.",
                                (target.folder / "env.lock").string()));
    }
    if (target.is_driver_only() && environment.is_default()) {
        throw InputError(
            "usage",
            fmt::format("generation {} is the driver alone, and has no CUDA to be the default",
                        target.number()),
            "Run `cudaprov use --none`, or `use` another environment, and roll back again.");
    }
    const Steps drops = environment.current ? left_behind(*environment.current, target) : Steps();
    Steps after;
    if (home.feeds_loader() && environment.is_default()) after.emplace_back(RefreshLoader());
    change_files(home, after, [&] { make_current(target); });
    after.insert(after.begin(), Link{home.current(environment.name), target.number(),
                                     summary_of(target.lock.stack)});
    append(after, drops);
    return after;
}

}  // namespace

Managed use_environment(const Selection& selection, Frontend& frontend) {
    const Environment environment = locate(selection, frontend);
    if (environment.current && environment.current->is_driver_only()) {
        throw InputError(
            "usage", environment.name + " is the driver alone, and has no CUDA to be the default",
            "Name another environment. `cudaprov status` lists them.");
    }
    return {environment, make_default(environment.home, environment.name, frontend.progress())};
}

Managed use_no_environment(const std::optional<Scope>& scope, Frontend& frontend) {
    // This is the first data folder that has a default, in the scope that it was applied with.
    for (const auto& home : homes_in(scope)) {
        if (const auto environment = read_environment(home, home.default_name()))
            return {{}, make_default(environment->home, "", frontend.progress())};
    }
    return {{}, make_default(home_for(scope.value_or(default_scope())), "", frontend.progress())};
}

Managed remove_environment(const Selection& selection, bool asks, Frontend& frontend) {
    const std::string& name = selection.name;
    for (const auto& home :
         is_environment_name(name) ? homes_in(selection.scope) : std::vector<Home>()) {
        if (is_half_removed(home, name)) {
            // Taking the lock finishes what an interrupted remove began.
            const WriteAccess access(home, frontend.progress(), WriteAccess::For::rearranging);
            return {{}, {Unlink{home.environment(name)}}};
        }
        clear_stale_files(home, "", frontend.progress());
    }
    const Environment environment = locate(selection, frontend);
    if (stored_name(environment.home, name) != environment.name &&
        environment.file != real_path(name)) {
        throw InputError("no-environment",
                         fmt::format("'{}' was applied from {}, not from {}", environment.name,
                                     environment.file.string(), name),
                         fmt::format("To remove it, pass its name, {}.", environment.name));
    }
    require_root_for(environment.home);
    if (asks && frontend.can_ask())
        require_consent(frontend, fmt::format("Delete {}?", environment.folder().string()));
    return {environment, delete_environment(environment, frontend.progress())};
}

Managed roll_back(const Selection& selection, const std::string& number, Frontend& frontend) {
    const Environment before = locate(selection, frontend);
    const Steps steps = switch_generation(before, number, frontend.progress());
    return {read_environment(before.home, before.name).value_or(before), steps};
}

}  // namespace cudaprov
