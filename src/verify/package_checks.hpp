#pragma once

#include "verify/venv_packages.hpp"

namespace cudaprov {

// Checks one package's binaries by reading them. It is imported only where they cannot tell whether
// it loads one that lacks a library. `package-cuda:NAME` or `package-library:NAME`: it finds the
// CUDA libraries that it needs. `package-gpu:NAME`: some of its code runs on each of the `gpus`.
// `system-library:NAME`, `damaged-binary:NAME` and `hidden-package:NAME` appear only as warnings.
Checks check_package_files(const VenvPackages& venv, const ScannedPackage& package,
                           const std::vector<Gpu>& gpus);

}  // namespace cudaprov
