#pragma once

#include <cstddef>

// This is the part of the CUDA driver API and of NVRTC that cudaprov calls, declared here so that
// it builds without CUDA. tests/real/declarations.cpp compares it with NVIDIA's headers.
namespace cudaprov::cuda {

using Result = int;
using Device = int;
using Address = unsigned long long;
using Handle = void*;  // a context, module, function, stream or program

constexpr Result k_success = 0;
constexpr Result k_out_of_memory = 2;
constexpr Result k_stub_library = 34;
constexpr Result k_device_unavailable = 46;
constexpr Result k_no_device = 100;
constexpr Result k_invalid_device = 101;
constexpr Result k_not_supported = 801;
constexpr Result k_system_not_ready = 802;
constexpr Result k_driver_mismatch = 803;
constexpr Result k_no_forward_compatibility = 804;
constexpr Result k_unknown_error = 999;

constexpr int k_attribute_pci_bus = 33;
constexpr int k_attribute_pci_device = 34;
constexpr int k_attribute_pci_domain = 50;
constexpr int k_attribute_capability_major = 75;
constexpr int k_attribute_capability_minor = 76;
constexpr int k_jit_error_log = 5;
constexpr int k_jit_error_log_size = 6;

constexpr Result k_nvrtc_invalid_option = 5;

// This names a symbol and its parameters. Each function returns a Result.
template <typename... Parameters>
struct Function {
    const char* name;
};

constexpr Function<unsigned> cuInit{"cuInit"};
constexpr Function<int*> cuDriverGetVersion{"cuDriverGetVersion"};
constexpr Function<Result, const char**> cuGetErrorName{"cuGetErrorName"};
constexpr Function<int*> cuDeviceGetCount{"cuDeviceGetCount"};
constexpr Function<Device*, int> cuDeviceGet{"cuDeviceGet"};
constexpr Function<char*, int, Device> cuDeviceGetName{"cuDeviceGetName"};
constexpr Function<int*, int, Device> cuDeviceGetAttribute{"cuDeviceGetAttribute"};
constexpr Function<Handle*, Device> cuDevicePrimaryCtxRetain{"cuDevicePrimaryCtxRetain"};
constexpr Function<Handle> cuCtxSetCurrent{"cuCtxSetCurrent"};
constexpr Function<> cuCtxSynchronize{"cuCtxSynchronize"};
constexpr Function<Handle*, const void*, unsigned, int*, void**> cuModuleLoadDataEx{
    "cuModuleLoadDataEx"};
constexpr Function<Handle*, Handle, const char*> cuModuleGetFunction{"cuModuleGetFunction"};
constexpr Function<int*, Device, Device> cuDeviceCanAccessPeer{"cuDeviceCanAccessPeer"};
constexpr Function<const void**, const void*> cuGetExportTable{"cuGetExportTable"};
constexpr Function<std::size_t*, std::size_t*> cuMemGetInfo_v2{"cuMemGetInfo_v2"};
constexpr Function<Address*, std::size_t> cuMemAlloc_v2{"cuMemAlloc_v2"};
constexpr Function<Address, const void*, std::size_t> cuMemcpyHtoD_v2{"cuMemcpyHtoD_v2"};
constexpr Function<void*, Address, std::size_t> cuMemcpyDtoH_v2{"cuMemcpyDtoH_v2"};
constexpr Function<Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                   Handle, void**, void**>
    cuLaunchKernel{"cuLaunchKernel"};

constexpr Function<int*, int*> nvrtcVersion{"nvrtcVersion"};
constexpr Function<Handle*, const char*, const char*, int, const char* const*, const char* const*>
    nvrtcCreateProgram{"nvrtcCreateProgram"};
constexpr Function<Handle, int, const char* const*> nvrtcCompileProgram{"nvrtcCompileProgram"};
constexpr Function<Handle, std::size_t*> nvrtcGetProgramLogSize{"nvrtcGetProgramLogSize"};
constexpr Function<Handle, char*> nvrtcGetProgramLog{"nvrtcGetProgramLog"};
constexpr Function<Handle, std::size_t*> nvrtcGetPTXSize{"nvrtcGetPTXSize"};
constexpr Function<Handle, char*> nvrtcGetPTX{"nvrtcGetPTX"};
constexpr Function<Handle, std::size_t*> nvrtcGetCUBINSize{"nvrtcGetCUBINSize"};
constexpr Function<Handle, char*> nvrtcGetCUBIN{"nvrtcGetCUBIN"};

}  // namespace cudaprov::cuda
