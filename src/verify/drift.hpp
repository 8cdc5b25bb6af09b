#pragma once

#include "host/boot_facts.hpp"
#include "model/host.hpp"
#include "store/environment.hpp"
#include "verify/check.hpp"

namespace cudaprov {

// This is the state of a machine, either at an apply or now.
struct MachineState {
    std::string kernel;
    std::string driver;
    std::vector<Gpu> gpus;
    bool from_sysfs = true;           // false if only the driver reports the GPUs
    bool has_driver_library = false;  // in the loader's cache
    bool container = false;
};

void record_machine(const Generation& generation, const MachineState& state);

// Returns the recorded GPUs that this machine no longer has. `probe` returns the machine's state,
// and is called only if a missing GPU would be a fault.
Strings find_lost_gpus(const Environment& environment, const Host& host,
                       const std::function<MachineState()>& probe);

// `changes`: what differs from the record, and whether it matters. `others` are the other checks.
Check check_changes(const Environment& environment, const MachineState& now, const Checks& others,
                    const Strings& added_packages, const Strings& changed_inputs);

// `next-boot`: returns nullopt unless a driver is loaded and a different kernel boots next.
std::optional<Check> check_next_boot(const Host& host, const BootFacts& boot);

}  // namespace cudaprov
