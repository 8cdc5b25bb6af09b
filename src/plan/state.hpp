#pragma once

#include <set>

#include "base/lazy.hpp"
#include "plan/defaults.hpp"
#include "store/additions.hpp"
#include "store/environment.hpp"
#include "store/inventory.hpp"

namespace cudaprov {

// What is on disk for one env.yaml, read once so that planning itself touches nothing.
struct State {
    Home home;
    std::optional<Environment> environment;
    Health health;  // of its current generation
    // The same. Finding them is slow, and only a plan that replaces the generation asks.
    Lazy<Additions> additions;
    std::optional<Lock> file_lock;
    bool name_claimed = false;  // by another file that still exists
    bool is_first = false;      // the data folder has no environment yet
    fs::path next_generation;
    DefaultState defaults;
    // What is at the file's `venv:`, and at the one that it had before.
    enum class Link : std::uint8_t { absent, ours, outdated, foreign };
    Link venv_link = Link::absent;
    Link old_venv_link = Link::absent;
    // The components whose packages a store already holds.
    std::set<Component> stored;
    bool has_built_wheel = false;  // of the stack's source build

    // Null when there is none.
    [[nodiscard]] const Generation* current() const {
        return environment && environment->current ? &*environment->current : nullptr;
    }
    // The lock whose versions an apply keeps: the file's, else the current generation's.
    [[nodiscard]] std::optional<Lock> guiding_lock() const {
        if (file_lock || current() == nullptr) return file_lock;
        return current()->lock;
    }
};

State read_state(const Spec& spec, const Home& home);
// Fills in `stored` and `has_built_wheel`, which depend on the stack.
void look_in_stores(State& state, const Stack& stack, const std::optional<Lock>& lock);

State::Link state_of_venv_link(const fs::path& link, const Home& home, const std::string& name);

}  // namespace cudaprov
