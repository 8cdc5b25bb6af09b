#include "engine/recovery.hpp"

#include "engine/changes.hpp"
#include "os/process.hpp"
#include "plan/state.hpp"
#include "store/jobs.hpp"
#include "store/released_layout.hpp"
#include "store/venv_link.hpp"

namespace cudaprov {
namespace {

using Paths = std::vector<fs::path>;

// What Windows does not let go of yet waits for a later command.
void unless_in_use(const std::function<void()>& clear) try { clear(); } catch (const InUse&) {
}

Paths drafts_in(const fs::path& folder) {
    auto paths = list_if_permitted(folder);
    std::erase_if(paths, std::not_fn(is_draft));
    return paths;
}

// All but the scratch folder, which its holder clears.
Paths loose_drafts(const Home& home) {
    Paths folders = released_folders(home);
    append(folders,
           {home.root, home.environments(), home.store(), home.cache(), home.cache() / "wheels"});
    Paths drafts;
    for (const auto& folder : folders) append(drafts, drafts_in(folder));
    std::erase(drafts, home.all_scratch());
    return drafts;
}

// The environment's whole folder in place of `own`, unless it holds something else.
Paths with_their_folder(const fs::path& folder, const Paths& own) {
    const auto is_own = [&](const fs::path& path) { return has(own, path); };
    return std::ranges::all_of(list_folder(folder), is_own) ? Paths{folder} : own;
}

Paths stale_files_of(const Home& home, const std::string& name) {
    const fs::path folder = home.environment(name);
    if (list_if_permitted(folder).empty() || job_on(home, name)) return {};
    auto stale = drafts_in(folder);
    const fs::path current = read_pointer(home.current(name));
    for (const auto& generation : generation_folders(folder)) {
        const fs::path marker = generation_at(generation).draft_marker();
        if (generation.filename() == current) {
            append(stale, drafts_in(generation));
            if (path_taken(marker)) stale.push_back(marker);
        } else if (path_taken(marker)) {
            stale.push_back(generation);
        }
    }
    if (stale.empty() || !current.empty()) return stale;
    // A first apply that never committed.
    Paths all = stale;
    all.push_back(read_removed_environment(home, folder).record());
    return with_their_folder(folder, all) == Paths{folder} ? Paths{folder} : stale;
}

Steps undo_links(const Environment& environment) {
    const Home& home = environment.home;
    Steps steps;
    if (venv_link_target(environment.venv_link) == home.current(environment.name) / "venv")
        steps.emplace_back(Unlink{environment.venv_link, "the file's `venv:`"});
    // Without a default to lead to, the system's entries go too.
    if (home.default_name() == environment.name || home.default_name().empty())
        append(steps, plan_default(home, read_default_state(home), "", false));
    change_files(home, steps);
    return steps;
}

void finish_released_removals(const Home& home) {
    for (const auto& folder : released_removed_environments(home)) {
        const Environment environment = read_removed_environment(home, folder);
        if (!path_taken(home.current(environment.name))) undo_links(environment);
        discard(folder);
        std::error_code not_empty;
        fs::remove(released_removals(home), not_empty);
    }
}

}  // namespace

bool has_stale_files(const Home& home, const std::string& name) {
    return has_ended_jobs(home) || path_taken(home.stale_cache_marker()) ||
           !loose_drafts(home).empty() ||
           (!name.empty() && (is_half_removed(home, name) || !stale_files_of(home, name).empty()));
}

bool is_half_removed(const Home& home, const std::string& name) {
    return path_taken(home.removed(name)) ||
           has(released_removed_environments(home), released_removals(home) / name);
}

void recover(const Home& home) {
    for (const auto& draft : loose_drafts(home)) unless_in_use([&] { discard(draft); });
    finish_released_removals(home);
    for (const auto& folder : list_folder(home.environments())) {
        const std::string name = folder.filename().string();
        if (path_taken(home.removed(name))) unless_in_use([&] { finish_removal(home, name); });
        for (const auto& path : stale_files_of(home, name)) unless_in_use([&] { discard(path); });
    }
    if (path_taken(home.stale_cache_marker()) && (is_root() || k_on_windows))
        change_files(home, {RefreshLoader()});
}

Steps finish_removal(const Home& home, const std::string& name) {
    const fs::path folder = home.environment(name);
    // An earlier release does not know the mark, and may have applied the name again.
    if (path_taken(home.current(name))) {
        discard(home.removed(name));
        return {};
    }
    const Environment environment = read_removed_environment(home, folder);
    // First, as the rest may need the room.
    for (const auto& generation : generation_folders(folder)) discard(generation);
    Steps steps = undo_links(environment);
    Paths own = drafts_in(folder);
    append(own, {environment.pending_checks(), environment.record(), home.removed(name)});
    for (const auto& path : with_their_folder(folder, own)) {
        if (path_taken(path)) discard(path);
    }
    return steps;
}

}  // namespace cudaprov
