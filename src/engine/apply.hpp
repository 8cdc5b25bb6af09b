#pragma once

#include "engine/job.hpp"
#include "engine/system_changes.hpp"
#include "verify/verifier.hpp"

namespace cudaprov {

struct ApplyOptions {
    std::optional<VerifyOptions> verify;
    bool locked = false;        // fail unless the result is exactly the file's lock
    std::string file_digest{};  // for a new generation to record
};

struct Applied {
    bool changed = false;
    // The new generation failed its own checks, and the environment is as it was.
    bool rejected = false;
    Checks checks;
    std::string reboot;        // why one is needed; empty when none is
    std::string lock_problem;  // why the file's lock was not saved; empty when it was
};

// Carries out the plan. The caller holds WriteAccess. `machine` is where the checks run, which is
// not the request's host under --host. Throws ComponentUnavailable, NoStack or another Error, with
// the current generation still in place.
Applied carry_out(const Job& job, const Host& machine, SystemChanges& system,
                  const ApplyOptions& options);

// Throws Error unless the stack is the one in the file's lock.
void require_locked_stack(const Spec& spec, const Stack& stack, const std::optional<Lock>& lock);

}  // namespace cudaprov
