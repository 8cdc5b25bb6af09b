#pragma once

#include "model/host.hpp"
#include "verify/check.hpp"
#include "verify/prober.hpp"

namespace cudaprov {

struct DriverView {
    Check check;
    std::vector<Gpu> gpus;  // the visible ones, in the driver's order, by name and capability only
    bool library_loads = true;
    Version api{};    // the newest CUDA version that it supports
    int code = 0;     // the driver's error code, if it failed to start
    Strings slots{};  // the PCI slots of `gpus`
    // It has the private interface that NVIDIA's runtime, and therefore every framework, needs.
    bool hosts_libraries = false;
};

// Queries the libcuda.so.1 that the prober's loader finds. `host` is only used to explain a missing
// one. `needed_api` may be empty.
DriverView check_driver(const Prober& prober, const Host& host, const Version& needed_api);

// Runs the smoke kernel on every visible GPU, from the embedded PTX or compiled by NVRTC.
Check check_kernel(const Prober& prober, const DriverView& driver);
Check check_nvrtc(const Prober& prober, const DriverView& driver, const Check& kernel,
                  const std::string& soname);

// Runs a matrix product with cuBLAS ("matmul") or a convolution with cuDNN ("convolution") on every
// visible GPU.
Check check_library_result(const Prober& prober, const DriverView& driver, const Check& kernel,
                           const std::string& id, const std::string& soname);

// Reports which GPUs can access each other's memory. It is informational, and never fails.
Check check_peers(const Prober& prober, const DriverView& driver);

// Returns a check that is skipped because the driver lacks `hosts_libraries`.
Check skipped_for_partial_driver(const std::string& id);

// Returns a check that is skipped because `earlier` did not pass.
Check skipped_after(const std::string& id, const Check& earlier);

}  // namespace cudaprov
