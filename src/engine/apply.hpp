#pragma once

#include "engine/consent.hpp"
#include "engine/executor.hpp"
#include "engine/intent.hpp"

namespace cudaprov {

// Plans, and changes nothing.
Plan preview(Intent intent, Services& services);

struct ApplySettings {
    Permissions permissions;
    bool skips_checks = false;
};

struct Applied {
    Plan plan;                               // the last one
    std::optional<Environment> environment;  // as it is now
    bool ran_checks = false;                 // beyond a look at the files
    std::optional<Error> failure;            // of the checks
};

// A change to env.yaml that is applied first, and saved only if that succeeds.
struct PendingEdit {
    std::function<std::string()> text;  // of the file as it is now, with the change
    std::function<void()> save;
};

// Plans, asks, executes and checks. `outcome` says what was done, even if this throws.
Applied apply(Intent intent, const ApplySettings& settings, Services& services, Outcome& outcome,
              const PendingEdit& edit = {});

}  // namespace cudaprov
