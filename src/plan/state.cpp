#include "plan/state.hpp"

#include "store/built_wheels.hpp"
#include "store/conda_cache.hpp"
#include "store/venv_link.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

std::optional<Lock> read_own_lock(const fs::path& env_file, const Platform& platform) {
    const fs::path path = platform.lock_file(env_file);
    auto lock = read_lock(path);
    if (!lock || lock->platform() == platform) return lock;
    throw InputError("other-platform", Position{path.string()},
                     fmt::format("this lock is for {}, and the host runs {}",
                                 lock->platform().title, platform.title),
                     fmt::format("Rename it to {}. Each system has a lock of its own.",
                                 lock->platform().lock_file(env_file).filename().string()));
}

}  // namespace

bool has_only_drivers(const Home& home) {
    return std::ranges::all_of(environment_names(home), [&](const std::string& name) {
        try {
            const auto other = read_environment(home, name);
            return other && other->current && other->current->is_driver_only();
        } catch (const Error&) {
            // What is wrong with another environment need not stop this one.
            return false;
        }
    });
}

State::Link state_of_venv_link(const fs::path& link, const Home& home, const std::string& name) {
    if (link.empty() || !path_taken(link)) return State::Link::absent;
    const fs::path target = venv_link_target(link);
    if (target == home.current(name) / "venv")
        return is_venv_link_whole(link) ? State::Link::ours : State::Link::outdated;
    // The data folder has been moved or copied.
    return target.generic_string().ends_with("/envs/" + name + "/current/venv")
               ? State::Link::outdated
               : State::Link::foreign;
}

State read_locks(const Spec& spec, const Home& home, DamagedLock damaged) {
    State state;
    state.home = home;
    state.next_generation = home.environment(spec.name) / "1";
    try {
        state.saved_lock = read_own_lock(spec.file, *spec.system);
    } catch (const InputError& error) {
        if (damaged == DamagedLock::refuse || error.id() == "format-too-new") throw;
    }
    if (state.saved_lock || !spec.system->is_windows()) return state;
    try {
        state.linux_lock = read_own_lock(spec.file, k_linux);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
        // It is only a place to start from, and an apply on Linux says what is wrong with it.
    }
    return state;
}

State read_state(const Spec& spec, const Home& home, DamagedLock damaged, const State* recent) {
    State state = read_locks(spec, home, damaged);
    state.environment = read_environment(home, spec.name);
    if (state.environment) {
        const Environment& environment = *state.environment;
        state.name_claimed = environment.belongs_to_another(spec.file);
        state.old_venv_link = state_of_venv_link(environment.venv_link, home, spec.name);
    } else if (path_taken(home.current(spec.name))) {
        throw Error("in-the-way",
                    home.current(spec.name).string() + " exists, and cudaprov did not write it",
                    "Give the file another `name:`, or set CUDAPROV_HOME to another folder.");
    } else {
        state.is_first = has_only_drivers(home);
    }
    const Generation* current = state.current();
    const Generation* examined = recent == nullptr ? nullptr : recent->current();
    if (current != nullptr && examined != nullptr && current->folder == examined->folder &&
        current->created == examined->created && recent->health.damage().empty()) {
        state.health = recent->health;
        state.additions = recent->additions;
    } else if (current != nullptr) {
        state.health = examine_generation(*current, home, Depth::quick);
        state.additions =
            Lazy<Additions>([generation = *current] { return find_additions(generation); });
    }
    state.next_generation = next_generation_folder(home.environment(spec.name));
    state.defaults = read_default_state(home);
    state.venv_link = state_of_venv_link(spec.venv_link, home, spec.name);
    return state;
}

StoreQuery query_for(const PlannedFile& file, bool with_static) {
    return {file.package.name, file.pinned ? file.pinned->sha256 : "", file.index_key, with_static};
}

void State::look_up(PlannedFile& file, bool with_static) const {
    if (!uses_store) return;
    const Store store(home);
    if (file.pinned && !is_prefix_file(*file.pinned)) {
        file.is_stored = !find_in_conda_caches(own_conda_caches(home), file.pinned->file).empty();
    } else if (const auto entry = store.look_up(query_for(file, with_static))) {
        file.is_stored = true;
        if (!file.pinned) file.pinned.emplace(entry->artifact).component = file.component;
    }
}

bool State::has_package(const Artifact& file, const Lock& lock) const {
    return uses_store &&
           (Store(home).has_entry(wheel_key(file, lock)) || !kept_archive(home, file).empty());
}

bool State::has_built_wheel(const SourceBuild& build, const std::string& revision) const {
    return uses_built_wheels && find_built_wheel(home, build, revision).has_value();
}

}  // namespace cudaprov
