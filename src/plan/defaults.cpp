#include "plan/defaults.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "host/existing_cuda.hpp"
#include "store/default_variables.hpp"

namespace cudaprov {
namespace {

using EntryState = DefaultEntry::State;

[[noreturn]] void throw_in_the_way(const fs::path& path) {
    throw Error("in-the-way",
                fmt::format("{} exists, and cudaprov did not write it", path.string()),
                "Move it away, or keep this environment from being the default with "
                "`default: false`.");
}

bool has_foreign_link(const Home& home) {
    return path_taken(home.default_link()) && home.default_name().empty();
}

void plan_entry(const DefaultEntry& entry, Steps& steps) {
    // /usr/local/cuda is taken only when it is free.
    if (entry.state == EntryState::correct || (entry.state == EntryState::foreign && entry.is_link))
        return;
    if (entry.state == EntryState::foreign) throw_in_the_way(entry.path);
    if (entry.is_link) {
        steps.emplace_back(Link{entry.path, entry.content, entry.purpose});
    } else {
        steps.emplace_back(WriteFile{entry.path, entry.content, entry.purpose});
    }
}

}  // namespace

DefaultState read_default_state(const Home& home) {
    DefaultState state{home.default_name(), default_entries(home), false, {}};
    state.is_blocked =
        has_foreign_link(home) || (home.scope == Scope::user && !state.entries.empty() &&
                                   state.entries[0].state == EntryState::foreign);
    state.by_user_variables = k_on_windows;
    if (home.feeds_loader()) {
        state.cache_stale = path_taken(home.stale_cache_marker()) ||
                            (k_on_windows && are_default_variables_stale(home));
        state.existing_cuda = find_existing_cuda(home.root);
    }
    return state;
}

DefaultState fresh_default_state(const Home& home) {
    DefaultState state{{}, default_entries(home), false, {}};
    for (auto& entry : state.entries) entry.state = EntryState::absent;
    return state;
}

Steps plan_default(const Home& home, const DefaultState& state, const std::string& name,
                   bool libraries_change) {
    Steps steps;
    if (name.empty()) {
        for (const auto& entry : state.entries) {
            // A user's start-up file may source their profile, which does nothing with no default.
            if (entry.state == EntryState::correct && home.scope == Scope::system) {
                steps.emplace_back(Unlink{entry.path});
            }
        }
        if (!state.name.empty()) {
            steps.emplace_back(
                Unlink{home.default_link(), state.name + " is no longer the default"});
        }
    } else {
        if (state.is_blocked && has_foreign_link(home)) throw_in_the_way(home.default_link());
        if (name != state.name) {
            steps.emplace_back(
                Link{home.default_link(), "envs/" + name,
                     fmt::format("makes {} the default{}", name,
                                 state.name.empty() ? "" : " in place of " + state.name),
                     Link::Kind::pointer});
        }
        for (const auto& entry : state.entries) plan_entry(entry, steps);
    }
    if ((home.scope == Scope::system || state.by_user_variables) &&
        (!steps.empty() || libraries_change || state.cache_stale)) {
        steps.emplace_back(RefreshLoader{state.by_user_variables});
    }
    return steps;
}

std::string list_shadowed(const DefaultState& state) {
    Strings places;
    for (const auto& path : state.existing_cuda) places.push_back(path.string());
    return join_words(places);
}

}  // namespace cudaprov
