#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/progress_display.hpp"
#include "cli/render.hpp"
#include "engine/collector.hpp"
#include "engine/manage.hpp"
#include "engine/recovery.hpp"
#include "engine/write_access.hpp"

namespace cudaprov {
namespace {

int report(const Options& options, const Actions& actions, const std::string& outcome) {
    if (options.json) {
        print_json({{"name", text_or_null(options.name)},
                    {"changed", !actions.empty()},
                    {"actions", actions_json(actions)}});
    } else {
        print_actions(out(), actions);
        out().line((actions.empty() ? "No changes. " : "\n") + outcome);
    }
    return k_exit_done;
}

// For --none: the first data folder that has a default, in the scope that it was applied with.
Home home_with_default(const Options& options) {
    for (const auto& home : homes_for(options)) {
        if (const auto environment = read_environment(home, home.default_name()))
            return environment->home;
    }
    return home_for(scope_for(options));
}

}  // namespace

int command_use(const Options& options) {
    ProgressDisplay progress;
    if (options.none) {
        return report(options, use_environment(home_with_default(options), "", progress),
                      "There is no default environment.");
    }
    if (options.name.empty()) {
        throw InputError("usage", "use needs a NAME or --none",
                         "`cudaprov status` lists the environments.");
    }
    const Environment environment = environment_for(options);
    return report(options, use_environment(environment.home, environment.name, progress),
                  environment.name + " is the default environment.");
}

int command_remove(const Options& options) {
    if (options.name.empty()) throw InputError("usage", "remove needs a NAME");
    ProgressDisplay progress;
    for (const auto& home :
         is_environment_name(options.name) ? homes_for(options) : std::vector<Home>()) {
        if (!is_half_removed(home, options.name)) {
            clear_stale_files(home, "", progress);
            continue;
        }
        // An earlier remove was interrupted.
        const WriteAccess access(home, progress, WriteAccess::For::rearranging);
        return report(options, {{Action::Kind::unlink, {}, home.environment(options.name)}},
                      "Removed " + options.name + ".");
    }
    const Environment environment = environment_for(options);
    if (options.name != environment.name && environment.file != real_path(options.name)) {
        throw InputError("no-environment",
                         fmt::format("'{}' was applied from {}, not from {}", environment.name,
                                     environment.file.string(), options.name),
                         fmt::format("To remove it, pass its name, {}.", environment.name));
    }
    require_root_for(environment.home);
    if (!options.yes && can_ask() &&
        !confirm(fmt::format("Delete {}?", environment.folder().string()))) {
        throw Error("declined", "nothing was changed");
    }
    return report(options, remove_environment(environment, progress),
                  fmt::format("Removed {}. Its downloads stay in {} until `cudaprov gc`.",
                              environment.name, environment.home.root.string()));
}

int command_rollback(const Options& options) {
    const Environment before = environment_for(options);
    ProgressDisplay progress;
    const Actions actions = roll_back(before, options.generation, progress);
    const Generation now = read_environment(before.home, before.name).value_or(before).generation();
    if (options.json) {
        print_json({{"name", before.name},
                    {"changed", !actions.empty()},
                    {"actions", actions_json(actions)},
                    {"generation", Version(now.number()).major()},
                    {"stack", stack_json(now.lock.stack)}});
        return k_exit_done;
    }
    report(options, actions, fmt::format("{} is at generation {}.", before.name, now.number()));
    if (actions.empty()) return k_exit_done;
    out().paragraph(
        "", 0,
        fmt::format(
            "The driver, {} and its lock were not rolled back, so an apply would go forward "
            "again. To stay, undo your edit of the file, and copy {} over its lock.",
            before.file.empty() ? "the file" : before.file.string(),
            (now.folder / "env.lock").string()));
    return k_exit_done;
}

int command_gc(const Options& options) {
    ProgressDisplay progress;
    Home home = home_for(scope_for(options));
    // CUDAPROV_HOME holds both scopes, and only the system's default has entries in /etc.
    if (const auto environment = read_environment(home, home.default_name()))
        home = environment->home;
    const Collection collection =
        collect_garbage(home, {options.keep, options.dry_run, options.force}, progress);
    Actions actions = collection.removed;
    append(actions, collection.dropped);
    if (options.json) {
        print_json({{"changed", !options.dry_run && !collection.removed.empty()},
                    {"freed", collection.bytes},
                    {"actions", actions_json(actions)},
                    {"kept", collection.spared}});
        return k_exit_done;
    }
    std::vector<Row> rows;
    for (const auto& action : collection.removed)
        rows.push_back({{"-", Colour::red}, {format_size(action.bytes)}, {action.detail}});
    print_table(out(), rows);
    if (!collection.dropped.empty()) print_actions(out(), collection.dropped);
    for (const auto& line : collection.spared) out().line(line);
    out().line(rows.empty()
                   ? fmt::format("Nothing to free in {}.", home.root.string())
                   : fmt::format("\n{} {} in {}.", options.dry_run ? "This would free" : "Freed",
                                 format_size(collection.bytes), home.root.string()));
    return k_exit_done;
}

}  // namespace cudaprov
