#include "plan/state.hpp"

#include "store/built_wheels.hpp"

namespace cudaprov {

State::Link state_of_venv_link(const fs::path& link, const Home& home, const std::string& name) {
    if (link.empty() || !path_taken(link)) return State::Link::absent;
    const fs::path target = link_target(link);
    if (target == home.current(name) / "venv") return State::Link::ours;
    // The data folder has been moved or copied.
    return target.string().ends_with("/envs/" + name + "/current/venv") ? State::Link::outdated
                                                                        : State::Link::foreign;
}

State read_state(const Spec& spec, const Home& home) {
    State state;
    state.home = home;
    state.file_lock = read_lock(spec.lock_file());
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
    if (const Generation* current = state.current()) {
        state.health = examine_generation(*current, home, Depth::quick);
        state.additions =
            Lazy<Additions>([generation = *current] { return find_additions(generation); });
    }
    state.next_generation = next_generation_folder(home.environment(spec.name));
    state.defaults = read_default_state(home);
    state.venv_link = state_of_venv_link(spec.venv_link, home, spec.name);
    return state;
}

void look_in_stores(State& state, const Stack& stack, const std::optional<Lock>& lock) {
    if (const auto& build = stack.source_build)
        state.has_built_wheel =
            find_built_wheel(state.home, *build, known_revision(*build, lock)).has_value();
    const std::vector<Home> homes{state.home, home_for(Scope::system)};
    state.stored.clear();
    for (const auto& component : stack.components) {
        if (!component.candidate) continue;
        const Candidate& candidate = *component.candidate;
        const auto is_stored = [&](const Package& package) {
            return std::ranges::any_of(homes, [&](const Home& home) {
                const std::string digest = Store(home).digest_of(candidate, package, stack.arch);
                return !digest.empty() && is_folder(home.store() / digest);
            });
        };
        if (std::ranges::all_of(candidate.packages, is_stored)) state.stored.insert(component.id);
    }
}

}  // namespace cudaprov
