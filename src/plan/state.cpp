#include "plan/state.hpp"

#include "store/built_wheels.hpp"
#include "store/conda_cache.hpp"
#include "store/wheels.hpp"

namespace cudaprov {

State::Link state_of_venv_link(const fs::path& link, const Home& home, const std::string& name) {
    if (link.empty() || !path_taken(link)) return State::Link::absent;
    const fs::path target = link_target(link);
    if (target == home.current(name) / "venv") return State::Link::ours;
    // The data folder has been moved or copied.
    return target.string().ends_with("/envs/" + name + "/current/venv") ? State::Link::outdated
                                                                        : State::Link::foreign;
}

State read_state(const Spec& spec, const Home& home, DamagedLock damaged, const State* recent) {
    State state;
    state.home = home;
    try {
        state.saved_lock = read_lock(spec.lock_file());
    } catch (const InputError& error) {
        if (damaged == DamagedLock::refuse || error.id() != "bad-lock") throw;
    }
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
        state.is_first = environment_names(home).empty();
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
    return uses_store && find_built_wheel(home, build, revision).has_value();
}

}  // namespace cudaprov
