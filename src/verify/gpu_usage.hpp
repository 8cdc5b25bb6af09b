#pragma once

#include <optional>

#include "base/json.hpp"
#include "verify/prober.hpp"

namespace cudaprov {

// A value that the driver does not report, for example under MIG or WSL, is nullopt.

struct GpuProcess {
    std::int64_t pid = 0;
    std::string name;  // empty when it is in another container
    std::optional<std::int64_t> memory;
};

struct GpuUsage {
    std::string name;
    std::optional<std::int64_t> memory_used;  // in bytes
    std::optional<std::int64_t> memory_total;
    std::optional<std::int64_t> load;  // in per cent
    std::vector<GpuProcess> processes;
};

struct MachineUsage {
    std::string driver;
    std::vector<GpuUsage> gpus;  // in nvidia-smi's order
    std::string problem;         // why NVML failed
    bool has_nvml = true;
};

MachineUsage ask_usage(const Prober& prober);

// This runs in the child process, and loads NVML. Throws Error.
Json probe_usage();

}  // namespace cudaprov
