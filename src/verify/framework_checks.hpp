#pragma once

#include "store/generation.hpp"
#include "verify/gpu_checks.hpp"

namespace cudaprov {

// A framework in some Python.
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
    std::size_t gpus = 0;  // that it lists
    Strings libraries{};   // every one in its process
};

// `framework`: it imports; in a generation, with CUDA libraries from that only.
// `framework-gpu`: it lists the GPUs that the driver does.
// `import:NAME`: so does each installed package that is compiled against it.
FrameworkView check_framework(const Prober& prober, const InstalledFramework& framework,
                              const DriverView& driver, const Check& kernel);

constexpr const char* k_framework_hung = "framework-hung";

// These two compute on each of the `gpus` that the framework lists, with no fallback to the CPU.
// They are skipped unless the checks that they build on have passed in `earlier`.

// `framework-op`: one operation by its own kernels.
Check check_operation(const Prober& prober, const InstalledFramework& framework, std::size_t gpus,
                      const DriverView& driver, const Checks& earlier);
// `training`: it fits a line and convolves; on the CPU, in an environment without CUDA.
Check check_training(const Prober& prober, const InstalledFramework& framework, std::size_t gpus,
                     const DriverView& driver, const Checks& earlier);

// For a Python with no framework: it starts, and is the version asked for.
Check check_python(const Prober& prober, const Generation& generation);

}  // namespace cudaprov
