#pragma once

#include <functional>

#include "plan/step.hpp"
#include "store/generation.hpp"
#include "store/home.hpp"

namespace cudaprov {

// Carries out a WriteFile, Link or Unlink step, and ignores any other.
void change_file(const Step& step);

// Carries out those and RefreshLoader around `commit`. Whatever stops it half-way, the next plan
// lists what is left.
void change_files(
    const Home& home, const Steps& steps, const std::function<void()>& commit = [] {},
    const std::function<void(const Step&)>& on_done = [](const Step&) {});

// Until a RefreshLoader step has run.
void mark_loader_cache_stale(const Home& home);

// The one rename that commits an apply or a rollback.
void make_current(const Generation& generation);

}  // namespace cudaprov
