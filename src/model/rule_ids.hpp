#pragma once

#include <array>
#include <string_view>

// The ids that conflicts carry and `allow:` takes. The manifest's known_bad adds its own.
namespace cudaprov::rule {

constexpr const char* k_avx = "avx";
constexpr const char* k_glibc = "glibc";
constexpr const char* k_framework_gpu = "framework-gpu";
constexpr const char* k_framework_cuda = "framework-cuda";
constexpr const char* k_framework_library = "framework-library";
constexpr const char* k_cuda_gpu = "cuda-gpu";
constexpr const char* k_library_cuda = "library-cuda";
constexpr const char* k_library_gpu = "library-gpu";
constexpr const char* k_ptxas = "ptxas";
constexpr const char* k_driver_version = "driver-version";
constexpr const char* k_driver_gpu = "driver-gpu";
constexpr const char* k_package_bounds = "package-bounds";
constexpr const char* k_host_compiler = "host-compiler";

// These waive a check of the installed packages too.
constexpr const char* k_package_cuda = "package-cuda";
constexpr const char* k_package_library = "package-library";
constexpr const char* k_package_gpu = "package-gpu";
constexpr const char* k_package_op = "package-op";
constexpr std::array<std::string_view, 4> k_of_packages{k_package_cuda, k_package_library,
                                                        k_package_gpu, k_package_op};

constexpr std::array<std::string_view, 17> k_waivable{
    k_avx,         k_glibc,          k_framework_gpu, k_framework_cuda, k_framework_library,
    k_cuda_gpu,    k_library_cuda,   k_library_gpu,   k_ptxas,          k_driver_version,
    k_driver_gpu,  k_package_bounds, k_host_compiler, k_package_cuda,   k_package_library,
    k_package_gpu, k_package_op};

// With these broken there is nothing to install, so they cannot be waived.
constexpr const char* k_platform = "platform";
constexpr const char* k_python = "python";
constexpr const char* k_source = "source";
constexpr const char* k_frameworks = "frameworks";
constexpr const char* k_packages = "packages";

}  // namespace cudaprov::rule
