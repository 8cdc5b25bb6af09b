#pragma once

#include "engine/frontend.hpp"

namespace cudaprov {

// Which installed environment is meant.
struct Selection {
    std::string name{};            // empty for the one that goes without saying
    std::optional<Scope> scope{};  // nothing for either
    fs::path home{};               // the one data folder to look in, if any
};

// The system's for root, and the user's for anyone else.
Scope default_scope();

// Where an environment is looked for.
std::vector<Home> homes_in(const std::optional<Scope>& scope);

std::vector<Environment> environments_in(const std::optional<Scope>& scope);

// Throws InputError when there is no such environment, or root may not trust it.
Environment locate(const Selection& selection, Frontend& frontend);

}  // namespace cudaprov
