#pragma once

#include <chrono>

#include "model/host.hpp"
#include "store/environment.hpp"
#include "verify/check.hpp"

namespace cudaprov {

struct VerifyOptions {
    // `applying` adds cuBLAS, cuDNN and a framework operation to `plain`. `deep` runs every check.
    enum class Level : std::uint8_t { plain, applying, deep };

    Level level = Level::plain;
    std::chrono::seconds time_limit{60};  // for each child process
    std::string reboot{};                 // why the driver needs a reboot first
    bool before_driver = false;           // the driver has yet to be installed or replaced
    bool for_other_host = false;          // this machine's GPUs need not be supported
};

// Runs every check on one generation of the environment, which need not be the current one yet.
Checks verify_generation(const Environment& environment, const Generation& generation,
                         const Manifest& manifest, const Host& host, const VerifyOptions& options);

// Checks the current generation, what has changed since its apply, and the system's entries if it
// is the default.
Checks verify_environment(const Environment& environment, const Manifest& manifest,
                          const Host& host, const VerifyOptions& options);

// Runs the checks that need no environment: the driver, the kernel, and any NVRTC on the path.
Checks verify_machine(const Manifest& manifest, const Host& host, const VerifyOptions& options);

// If a driver responds, takes the host's GPUs from it, and its branch if that is not known.
void complete_from_driver(const Manifest& manifest, Host& host);

// Returns the GPUs that this machine had at the environment's apply, and no longer has.
Strings gpus_lost_since_apply(const Environment& environment, const Host& host,
                              std::chrono::seconds time_limit);

// Records the machine as it is now, for a later `verify` to compare with.
void remember_machine(const Generation& generation, const Host& host,
                      std::chrono::seconds time_limit);

}  // namespace cudaprov
