#pragma once

#include "base/text.hpp"
#include "plan/step.hpp"
#include "store/default_entries.hpp"

namespace cudaprov {

// Which environment is a data folder's default, and how the machine is wired to it.
struct DefaultState {
    std::string name;  // empty when there is none
    std::vector<DefaultEntry> entries;
    bool cache_stale = false;
    std::vector<fs::path> existing_cuda;  // that a default would shadow; system-wide only
    bool by_user_variables = false;       // as on Windows
    bool is_blocked = false;  // something of the user's has the link's or the profile's name
};

DefaultState read_default_state(const Home& home);
// That of a machine which has no CUDA and has never seen cudaprov.
DefaultState fresh_default_state(const Home& home);

// The changes that make `name` the default, or with an empty name leave none.
// `libraries_change` says that the default's own files are about to change.
// Throws Error when a file that cudaprov did not write is in the way.
Steps plan_default(const Home& home, const DefaultState& state, const std::string& name,
                   bool libraries_change);

// "/usr/local/cuda and /usr/lib/x86_64-linux-gnu".
std::string list_shadowed(const DefaultState& state);

}  // namespace cudaprov
