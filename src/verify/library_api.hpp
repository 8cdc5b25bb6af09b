#pragma once

#include "verify/driver_api.hpp"

// This is the part of cuBLAS, cuDNN and NVML that cudaprov calls. The cuDNN functions are the same
// from version 5 to 9. tests/real/declarations.cpp compares them with NVIDIA's headers.
namespace cudaprov::cuda {

constexpr int k_cublas_no_transpose = 0;

constexpr Function<Handle*> cublasCreate_v2{"cublasCreate_v2"};
constexpr Function<Handle, int, int, int, int, int, const float*, const float*, int, const float*,
                   int, const float*, float*, int>
    cublasSgemm_v2{"cublasSgemm_v2"};

constexpr int k_cudnn_float = 0;
constexpr int k_cudnn_nchw = 0;
constexpr int k_cudnn_cross_correlation = 1;
constexpr int k_cudnn_implicit_gemm = 0;
constexpr int k_cudnn_precomputed_gemm = 1;

constexpr Function<Handle*> cudnnCreate{"cudnnCreate"};
constexpr Function<Handle*> cudnnCreateTensorDescriptor{"cudnnCreateTensorDescriptor"};
constexpr Function<Handle*> cudnnCreateFilterDescriptor{"cudnnCreateFilterDescriptor"};
constexpr Function<Handle*> cudnnCreateConvolutionDescriptor{"cudnnCreateConvolutionDescriptor"};
constexpr Function<Handle, int, int, int, int, int, int> cudnnSetTensor4dDescriptor{
    "cudnnSetTensor4dDescriptor"};
constexpr Function<Handle, int, int, int, int, int, int> cudnnSetFilter4dDescriptor{
    "cudnnSetFilter4dDescriptor"};
// The 2d form gained a parameter in version 6.
constexpr Function<Handle, int, const int*, const int*, const int*, int, int>
    cudnnSetConvolutionNdDescriptor{"cudnnSetConvolutionNdDescriptor"};
constexpr Function<Handle, Handle, Handle, Handle, Handle, int, std::size_t*>
    cudnnGetConvolutionForwardWorkspaceSize{"cudnnGetConvolutionForwardWorkspaceSize"};
constexpr Function<Handle, const void*, Handle, const void*, Handle, const void*, Handle, int,
                   void*, std::size_t, const void*, Handle, void*>
    cudnnConvolutionForward{"cudnnConvolutionForward"};

struct NvmlMemory {
    unsigned long long total;
    unsigned long long free;
    unsigned long long used;
};

struct NvmlLoad {
    unsigned gpu;
    unsigned memory;
};

struct NvmlProcess {
    unsigned pid;
    unsigned long long memory;
};

constexpr unsigned long long k_nvml_no_value = ~0ULL;
constexpr unsigned k_nvml_mig_enabled = 1;

constexpr Function<> nvmlInit_v2{"nvmlInit_v2"};
constexpr Function<char*, unsigned> nvmlSystemGetDriverVersion{"nvmlSystemGetDriverVersion"};
constexpr Function<unsigned*> nvmlDeviceGetCount_v2{"nvmlDeviceGetCount_v2"};
constexpr Function<unsigned, Handle*> nvmlDeviceGetHandleByIndex_v2{
    "nvmlDeviceGetHandleByIndex_v2"};
constexpr Function<Handle, char*, unsigned> nvmlDeviceGetName{"nvmlDeviceGetName"};
constexpr Function<Handle, NvmlMemory*> nvmlDeviceGetMemoryInfo{"nvmlDeviceGetMemoryInfo"};
constexpr Function<Handle, NvmlLoad*> nvmlDeviceGetUtilizationRates{
    "nvmlDeviceGetUtilizationRates"};
constexpr Function<Handle, unsigned*, unsigned*> nvmlDeviceGetMigMode{"nvmlDeviceGetMigMode"};
// These are the first versions of each function, which every driver has.
constexpr Function<Handle, unsigned*, NvmlProcess*> nvmlDeviceGetComputeRunningProcesses{
    "nvmlDeviceGetComputeRunningProcesses"};
constexpr Function<Handle, unsigned*, NvmlProcess*> nvmlDeviceGetGraphicsRunningProcesses{
    "nvmlDeviceGetGraphicsRunningProcesses"};

}  // namespace cudaprov::cuda
