#include "resolve/fitness.hpp"

#include "model/platform.hpp"

namespace cudaprov {
namespace {

using Support = GpuFit::Support;

Support support_in(const std::set<GpuTarget>& targets, const Gpu& gpu) {
    Support best = Support::none;
    for (const auto& target : targets) {
        if (target.runs_on(gpu.capability))
            best = std::min(best, target.is_ptx ? Support::ptx : Support::cubin);
    }
    return best;
}

// Embedded kernels are small and load one by one, so PTX is as good as machine code for them.
Support support_of(const BinaryFacts& file, const Gpu& gpu) {
    if (!file.embedded.empty() && support_in(file.embedded, gpu) == Support::none)
        return Support::none;
    return support_in(file.targets, gpu);
}

bool is_toolkit_soname(const Manifest& manifest, const std::string& soname) {
    const std::string name = library_name_of(soname);
    return soname.starts_with(platform_of_library(soname).library_prefix) &&
           std::ranges::any_of(manifest.cuda, [&](const CudaSeries& series) {
               return series.sonames.contains(name);
           });
}

bool is_cuda_dll(const Manifest& manifest, const std::string& dll) {
    static const Strings k_other_starts{"cudnn",  "nvinfer",    "npp",      "nvjpeg", "nvtoolsext",
                                        "nvvm64", "cusparselt", "cutensor", "cupti64"};
    const std::string name = lower(dll);
    return is_driver_soname(name) || is_toolkit_soname(manifest, dll) ||
           std::ranges::any_of(k_other_starts,
                               [&](const std::string& start) { return name.starts_with(start); });
}

}  // namespace

GpuFit fit_of(const std::vector<BinaryFacts>& files, const Gpu& gpu) {
    GpuFit fit{gpu, Support::no_code, true, {}};
    for (const auto& file : files) {
        if (file.targets.empty()) continue;
        const Support support = support_of(file, gpu);
        if (fit.support == Support::no_code || support > fit.support)
            fit = {gpu, support, fit.usable, {}, fit.is_too_old};
        if (support == Support::none && file.targets.begin()->capability() > gpu.capability)
            fit.is_too_old = true;
        if (support == fit.support && support != Support::cubin) fit.unserved.push_back(file.path);
        // The hand-tuned kernels of cuBLAS and cuDNN have no PTX.
        const std::string name = library_name_of(file.linkage.soname);
        const bool needs_cubin = name.starts_with("cublas") || name.starts_with("cudnn");
        if (support == Support::none || (support == Support::ptx && needs_cubin))
            fit.usable = false;
    }
    return fit;
}

bool is_driver_soname(const std::string& soname) {
    static const Strings k_dlls{k_windows.driver_library, k_windows.management_library,
                                "nvcuvid.dll", "nvapi64.dll"};
    return soname.starts_with("libcuda.") || soname.starts_with("libnvidia-") ||
           soname.starts_with("libnvcuvid.") || has(k_dlls, lower(soname));
}

bool is_cuda_soname(const Manifest& manifest, const std::string& soname) {
    if (platform_of_library(soname).is_windows()) return is_cuda_dll(manifest, soname);
    static const Strings k_other_starts{"libcuda.",      "libnvidia-", "libnpp",  "libnvjpeg",
                                        "libnvToolsExt", "libnvshmem", "libnvvm", "libcufile",
                                        "libcusparseLt", "libcutensor"};
    const auto starts = [&](const std::string& start) { return soname.starts_with(start); };
    return is_toolkit_soname(manifest, soname) || std::ranges::any_of(k_other_starts, starts) ||
           std::ranges::any_of(manifest.libraries, [&](const auto& entry) {
               return starts("lib" + k_linux.library_name(entry.second.stem));
           });
}

std::optional<std::vector<const CudaSeries*>> toolkits_with(const Manifest& manifest,
                                                            const Strings& sonames) {
    Strings toolkit_sonames = sonames;
    std::erase_if(toolkit_sonames,
                  [&](const std::string& soname) { return !is_toolkit_soname(manifest, soname); });
    if (toolkit_sonames.empty()) return std::nullopt;
    std::vector<const CudaSeries*> found;
    for (const auto& series : manifest.on(platform_of_library(toolkit_sonames[0])).cuda) {
        const auto in_series = [&](const std::string& soname) {
            const auto entry = series.sonames.find(library_name_of(soname));
            return entry != series.sonames.end() && entry->second == soname;
        };
        if (std::ranges::all_of(toolkit_sonames, in_series)) found.push_back(&series);
    }
    return found;
}

}  // namespace cudaprov
