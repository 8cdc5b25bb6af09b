#pragma once

#include "binary/survey.hpp"
#include "model/host.hpp"

namespace cudaprov {

// How well a set of binaries supports one GPU. The worst file with GPU code decides, because the
// combined targets of all files would overstate the support.
struct GpuFit {
    enum class Support : std::uint8_t { cubin, ptx, none, no_code };
    Gpu gpu;
    Support support = Support::no_code;
    bool usable = true;       // false with no code, and with only PTX in cuBLAS or cuDNN
    Strings unserved;         // the files that have no cubin for the GPU
    bool is_too_old = false;  // a file has code for later GPUs only
};

GpuFit fit_of(const std::vector<BinaryFacts>& files, const Gpu& gpu);

// "cublas" of "libcublas.so.12" or of "cublas64_12.dll".
inline std::string library_name_of(const std::string& soname) {
    return platform_of_library(soname).library_name(soname);
}

bool is_driver_soname(const std::string& soname);
// Whether a soname is the driver's, or of a library in the manifest.
bool is_cuda_soname(const Manifest& manifest, const std::string& soname);

// Returns the toolkits that have all the toolkit libraries in `sonames`, newest first. The list is
// empty if no single toolkit does. Returns nullopt if no soname is a toolkit library.
std::optional<std::vector<const CudaSeries*>> toolkits_with(const Manifest& manifest,
                                                            const Strings& sonames);

}  // namespace cudaprov
