#include "engine/changes.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "os/process.hpp"
#include "store/default_entries.hpp"
#include "store/default_variables.hpp"
#include "store/venv_link.hpp"

namespace cudaprov {
namespace {

void run_ldconfig() {
    const auto program = find_program("ldconfig", {"/sbin", "/usr/sbin", "/usr/bin", "/bin"});
    if (!program) throw Error("ldconfig-failed", "ldconfig is not installed");
    // -X leaves links alone: cudaprov has made its own, and other people's are not its business.
    const ProcessResult outcome = run_command({{program->string(), "-X"}});
    if (!outcome.ok()) {
        throw Error("ldconfig-failed",
                    fmt::format("ldconfig {}: {}", outcome.ending(), last_lines(outcome.err, 3)),
                    "Fix that, and run the same command again.");
    }
    // ldconfig renames its new cache into place, and does not flush the name.
    const fs::path cache = "/etc/ld.so.cache";
    if (is_file(cache)) sync_path(cache);
    sync_name(cache);
}

void refresh_loader(const Home& home, const RefreshLoader& step) {
    if (step.by_user_variables) {
        refresh_default_variables(home);
    } else {
        run_ldconfig();
    }
    remove_file(home.stale_cache_marker());
    sync_name(home.stale_cache_marker());
}

void make_link(const Link& step) {
    if (step.kind == Link::Kind::venv) return write_venv_link(step.path, step.target);
    fs::create_directories(step.path.parent_path());
    (step.kind == Link::Kind::pointer ? write_pointer : write_symlink)(step.path, step.target);
    sync_name(step.path);
}

// The system's entries point through `default` and `current`, and lead nowhere until both exist.
// So they are made first and removed last, and one rename or unlink decides.
enum class Turn : std::uint8_t { entries, default_link, default_unlink, rest };

Turn turn_of(const Step& step, const Home& home, const std::vector<DefaultEntry>& entries) {
    const auto turn_of_new = [&](const fs::path& path) {
        if (path == home.default_link()) return Turn::default_link;
        return std::ranges::count(entries, path, &DefaultEntry::path) > 0 ? Turn::entries
                                                                          : Turn::rest;
    };
    if (const auto* write = std::get_if<WriteFile>(&step)) return turn_of_new(write->path);
    if (const auto* link = std::get_if<Link>(&step)) return turn_of_new(link->path);
    const auto* unlink = std::get_if<Unlink>(&step);
    return unlink != nullptr && unlink->path == home.default_link() ? Turn::default_unlink
                                                                    : Turn::rest;
}

}  // namespace

void change_file(const Step& step) {
    if (const auto* write = std::get_if<WriteFile>(&step)) {
        fs::create_directories(write->path.parent_path());
        write_file(write->path, write->content);
    } else if (const auto* link = std::get_if<Link>(&step)) {
        make_link(*link);
    } else if (const auto* unlink = std::get_if<Unlink>(&step)) {
        if (k_on_windows && !venv_link_target(unlink->path).empty())
            return remove_venv_link(unlink->path);
        remove_file(unlink->path);
        sync_name(unlink->path);
    }
}

void change_files(const Home& home, const Steps& steps, const std::function<void()>& commit,
                  const std::function<void(const Step&)>& on_done) {
    if (has_step<RefreshLoader>(steps)) mark_loader_cache_stale(home);
    const auto entries = default_entries(home);
    const auto take = [&](Turn turn) {
        for (const auto& step : steps) {
            if (!is_step<WriteFile, Link, Unlink, RefreshLoader>(step) ||
                turn_of(step, home, entries) != turn)
                continue;
            if (const auto* refresh = std::get_if<RefreshLoader>(&step))
                refresh_loader(home, *refresh);
            change_file(step);
            on_done(step);
        }
    };
    take(Turn::entries);
    take(Turn::default_link);
    commit();
    take(Turn::default_unlink);
    take(Turn::rest);
}

void mark_loader_cache_stale(const Home& home) {
    create_marker(home.stale_cache_marker());
    sync_name(home.stale_cache_marker());
}

void make_current(const Generation& generation) {
    const fs::path environment = generation.folder.parent_path();
    write_pointer(environment / "current", generation.number());
    sync_path(environment);
}

}  // namespace cudaprov
