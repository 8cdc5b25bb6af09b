#pragma once

#include <functional>

#include "plan/action.hpp"
#include "store/generation.hpp"
#include "store/home.hpp"

namespace cudaprov {

// Carries out the write, link, unlink and ldconfig actions around `commit`. Whatever stops it
// half-way, the next plan lists what is left.
void change_files(
    const Home& home, const Actions& actions, const std::function<void()>& commit = [] {});

// Until ldconfig has run.
void mark_loader_cache_stale(const Home& home);

// The one rename that commits an apply or a rollback.
void make_current(const Generation& generation);

}  // namespace cudaprov
