#pragma once

#include "store/generation.hpp"
#include "verify/gpu_checks.hpp"

namespace cudaprov {

// This is a framework in some Python environment.
struct InstalledFramework {
    Component id;
    fs::path python;
    bool is_one_of_several = false;          // the id of each of its checks then ends in ":KEY"
    const Generation* generation = nullptr;  // null when cudaprov did not install it

    [[nodiscard]] bool is_for_gpus() const {
        return generation == nullptr || generation->has_cuda();
    }
    [[nodiscard]] std::string id_of(const std::string& check) const {
        return is_one_of_several ? check + ":" + id.key() : check;
    }
};

struct FrameworkView {
    Checks checks;
    std::size_t gpus = 0;  // how many it lists
    Strings libraries{};   // all that its process has loaded
};

// `framework`: it imports, and in a generation it loads only that generation's CUDA libraries.
// `framework-gpu`: it lists the GPUs that the driver does.
// `import:NAME`: each installed package that is compiled against it also imports.
FrameworkView check_framework(const Prober& prober, const InstalledFramework& framework,
                              const DriverView& driver, const Check& kernel);

constexpr const char* k_framework_hung = "framework-hung";

// These two compute on each of the `gpus` that the framework lists, with no fallback to the CPU.
// They are skipped unless the checks that they depend on have passed in `earlier`.

// `framework-op`: it runs one operation with its own kernels.
Check check_operation(const Prober& prober, const InstalledFramework& framework, std::size_t gpus,
                      const DriverView& driver, const Checks& earlier);
// `training`: it fits a line and runs a convolution. An environment without CUDA uses the CPU.
Check check_training(const Prober& prober, const InstalledFramework& framework, std::size_t gpus,
                     const DriverView& driver, const Checks& earlier);

// For a Python with no framework, checks that it starts and is the requested version.
Check check_python(const Prober& prober, const Generation& generation);

}  // namespace cudaprov
