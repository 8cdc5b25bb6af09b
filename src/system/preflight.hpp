#pragma once

#include "plan/plan.hpp"
#include "system/driver_candidates.hpp"

namespace cudaprov {

// What would leave this machine without a working driver, whatever apt has.
std::vector<Blocker> check_machine_preflight(const AptMachine& machine,
                                             const DriverCandidate& candidate,
                                             bool replaces_driver);

// The same for what apt says that it would do.
std::vector<Blocker> check_packages_preflight(const AptMachine& machine,
                                              const DriverCandidate& candidate,
                                              const Simulation& simulation);

// A driver that would be too old for another environment of the machine.
std::vector<Blocker> check_other_environments(const Manifest& manifest, const Home& home,
                                              const std::string& own_name, const Version& driver);

// The user-space packages that carry the driver's own version.
bool is_versioned_with_driver(const std::string& name);

// Whether a package is NVIDIA's, by its name.
bool is_nvidia_package(const std::string& package);

}  // namespace cudaprov
