#include "engine/changes.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "os/process.hpp"
#include "store/default_entries.hpp"

namespace cudaprov {
namespace {

using Kind = Action::Kind;

void run_ldconfig(const Home& home) {
    const auto program = find_program("ldconfig", {"/sbin", "/usr/sbin", "/usr/bin", "/bin"});
    if (!program) throw Error("ldconfig-failed", "ldconfig is not installed");
    // -X leaves links alone: cudaprov has made its own, and other people's are not its business.
    const ProcessResult outcome = run_command({{program->string(), "-X"}});
    if (!outcome.ok()) {
        throw Error("ldconfig-failed",
                    fmt::format("ldconfig {}: {}", outcome.ending(), last_lines(outcome.err, 3)),
                    "Mend that, and run the same command again.");
    }
    // ldconfig renames its new cache into place, and does not flush the name.
    const fs::path cache = "/etc/ld.so.cache";
    if (is_file(cache)) sync_path(cache);
    sync_name(cache);
    fs::remove(home.stale_cache_marker());
    sync_name(home.stale_cache_marker());
}

void perform(const Home& home, const Action& action) {
    if (action.for_user) create_users_folder(action.path.parent_path());
    if (action.kind == Kind::write || action.kind == Kind::link) {
        fs::create_directories(action.path.parent_path());
    }
    if (action.kind == Kind::write) write_file(action.path, action.content);
    if (action.kind == Kind::link) write_symlink(action.path, action.content);
    if (action.for_user) give_to_folders_owner(action.path);
    if (action.kind == Kind::unlink) fs::remove(action.path);
    if (action.kind == Kind::link || action.kind == Kind::unlink) sync_name(action.path);
    if (action.kind == Kind::ldconfig) run_ldconfig(home);
}

}  // namespace

void change_files(const Home& home, const Actions& actions, const std::function<void()>& commit) {
    if (std::ranges::count(actions, Kind::ldconfig, &Action::kind) > 0)
        mark_loader_cache_stale(home);
    // The system's entries point through `default` and `current`, and lead nowhere until both
    // exist. So they are made first and removed last, and one rename or unlink decides.
    const auto entries = default_entries(home);
    const auto turn_of = [&](const Action& action) {
        if (action.path == home.default_link()) return action.kind == Kind::link ? 1 : 3;
        const bool is_entry = std::ranges::count(entries, action.path, &DefaultEntry::path) > 0;
        return is_entry && action.kind != Kind::unlink ? 0 : 4;
    };
    for (int turn = 0; turn <= 4; ++turn) {
        if (turn == 2) commit();
        for (const auto& action : actions) {
            if (turn_of(action) == turn) perform(home, action);
        }
    }
}

void mark_loader_cache_stale(const Home& home) {
    create_marker(home.stale_cache_marker());
    sync_name(home.stale_cache_marker());
}

void make_current(const Generation& generation) {
    const fs::path environment = generation.folder.parent_path();
    write_symlink(environment / "current", generation.number());
    sync_path(environment);
}

}  // namespace cudaprov
