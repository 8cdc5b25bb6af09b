#pragma once

#include "host/boot_facts.hpp"
#include "model/stack.hpp"
#include "system/apt.hpp"

namespace cudaprov {

// The machine, as the choice of a driver's packages sees it.
struct AptMachine {
    bool ubuntu = false;
    BootFacts boot;
    std::map<std::string, InstalledDeb> installed;
    std::set<std::string> available;

    [[nodiscard]] bool is_desktop() const;
    [[nodiscard]] bool has_nvidia_repository() const;
    // "generic-hwe-24.04" or "amd64": the installed meta packages that bring new kernels.
    [[nodiscard]] Strings kernel_flavours() const;
    [[nodiscard]] bool has_headers_for(const std::string& kernel) const;
};

// From NVIDIA's repository when apt has that, and else from the distribution; never from both.
std::vector<DriverCandidate> find_driver_candidates(const AptMachine& machine);

// "535.247.01" for "1:535.247.01-0ubuntu1".
Version upstream_version(const std::string& deb_version);

}  // namespace cudaprov
