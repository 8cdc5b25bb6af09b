#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// The drivers with which the rest of a stack is known to fail, or to need a warning.
struct DriverToAvoid {
    VersionRange versions;
    std::string why;
    bool warning_only = false;
};

// The oldest driver that can run something, and that something's name.
struct DriverNeed {
    Version floor;
    Version cuda;  // what such a driver reports as its CUDA version
    std::string subject;
    std::string symptom;  // of an older driver
    std::vector<DriverToAvoid> to_avoid{};
};

// Whether any one driver can run all of the host's GPUs.
MaybeViolation check_gpus_share_a_driver(const Request& request, const Manifest& manifest);

// What running code from this toolkit release takes, when every GPU has machine code in it.
DriverNeed driver_need_of(const Host& host, const CudaSeries& series, const CudaRelease& release);
// The same for a whole candidate, whose framework may also need its PTX compiled.
DriverNeed driver_need_of(const Request& request, const Manifest& manifest,
                          const PartialStack& partial, const CudaRelease& release);

// A version written as a bare branch counts as the newest of that branch.
bool driver_meets(const Version& driver, const Version& floor);

enum class DriverPolicy : bool { keep, replace_if_needed };

// Keeps the loaded driver if it is good enough, or else names the branch to install.
MaybeViolation choose_driver(const Request& request, const Manifest& manifest,
                             const DriverNeed& need, DriverPolicy policy, PartialStack& partial);

}  // namespace cudaprov
