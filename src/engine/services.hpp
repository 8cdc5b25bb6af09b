#pragma once

#include "engine/frontend.hpp"
#include "sources/source.hpp"
#include "system/system_packages.hpp"
#include "verify/verifier.hpp"

namespace cudaprov {

// This machine's GPUs and driver. verify/verifier.hpp describes the checks.
class Machine {
public:
    virtual ~Machine() = default;
    // Reads files only.
    virtual Host probe(const Manifest& manifest) = 0;
    // The same, with the driver asked about any GPU that those do not explain.
    virtual Host identify(const Manifest& manifest) = 0;
    virtual Checks verify(const Environment& environment, const Generation& generation,
                          const Manifest& manifest, const Host& host,
                          const VerifyOptions& options) = 0;
    virtual Checks verify_current(const Environment& environment, const Manifest& manifest,
                                  const Host& host, const VerifyOptions& options) = 0;
    virtual void remember(const Generation& generation, const Host& host,
                          std::chrono::seconds time_limit) = 0;
    virtual Strings lost_gpus(const Environment& environment, const Host& host,
                              std::chrono::seconds time_limit) = 0;
};

// All that planning and applying reach beyond the data folder. Unit tests put fakes here.
struct Services {
    Frontend& frontend;
    std::unique_ptr<Machine> machine;
    std::unique_ptr<SystemPackages> system;
    SourceFactory source_for;
};

Services real_services(Frontend& frontend);

// What the real Machine identifies.
Host this_machine(const Manifest& manifest);

}  // namespace cudaprov
