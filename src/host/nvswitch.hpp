#pragma once

#include "model/host.hpp"

namespace cudaprov {

// Only root may read what marks an NVLink 5 bridge, so others judge by `looks_like_nvlink5`.
NvSwitch probe_nvswitch(const fs::path& root, bool looks_like_nvlink5);

constexpr const char* k_subnet_manager = "/opt/nvidia/nvlsm/sbin/nvlsm";

// Whether a process has that name, of which the kernel keeps the first 15 bytes.
bool is_running(std::string_view program);

// What keeps the switches from working, as a clause; empty when nothing is known to.
std::string fabric_fault(NvSwitch kind);

}  // namespace cudaprov
