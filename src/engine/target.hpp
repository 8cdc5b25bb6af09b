#pragma once

#include "engine/inputs.hpp"
#include "engine/services.hpp"

// A Target holds what --host changes in a plan. Its one other effect is that `plan --host` is
// system-wide unless --user is given or the host runs Windows.
namespace cudaprov {

// The machine that a plan is for: this one, or the one that a host file describes.
struct Target {
    Host host;
    DriverFixed driver_fixed = DriverFixed::no;
    // Its files and programs are this machine's, and the plan may warn of them.
    bool is_installed_here = false;
    // A system-wide plan for it says nothing of this machine's programs and files.
    bool is_elsewhere = false;
    // It runs Windows and this machine Linux, or the reverse, so nothing here says anything of it.
    bool is_other_system = false;
    // That costs nothing for another machine, and a conflict's alternatives then agree with it.
    bool lists_drivers_first = false;
    SystemUse system_use = SystemUse::none;
    std::string why_no_system_use{};
    // The C library that pip and conda choose for, when it is not this machine's.
    Version other_glibc{};
    // The checks do not expect the stack to suit this machine's GPUs.
    bool is_described = false;
};

// Throws InputError when an apply is for another platform, and for a scope that the host lacks.
Target target_of(const Intent& intent, const Inputs& inputs, Machine& machine);

// Throws InputError when the intent needs pip or conda to run for a platform that this is not.
void require_reachable(const Intent& intent, const Inputs& inputs, const Target& target,
                       const Stack& stack, Machine& machine);

// The host file's machine, or with an empty path this one.
Host described_or_this_machine(const fs::path& host_file, const Manifest& manifest);

DriverFixed why_driver_is_fixed(const Spec& spec, const Host& host, Scope scope);

}  // namespace cudaprov
