#pragma once

#include "verify/gpu_checks.hpp"
#include "verify/venv_packages.hpp"

namespace cudaprov {

// Every check of a Python's packages: those of package_checks.hpp, and these.
// `import:NAME`: a GPU package that the manifest knows imports.
// `package-op:NAME`: it computes on each GPU, with no fallback to the CPU.
// `triton`: where that is installed, it has a C compiler and Python's headers.
// `gpus` are those that the packages must have code for.
Checks check_packages(const VenvPackages& venv, const std::vector<Gpu>& gpus,
                      const DriverView& driver, const Check& kernel);

}  // namespace cudaprov
