#include "verify/start_failure.hpp"

#include "verify/driver_api.hpp"

namespace cudaprov {

bool is_stray_driver_library(int code, const fs::path& library, const Host& host) {
    if (k_on_windows) return false;
    if (code != cuda::k_no_forward_compatibility && code != cuda::k_driver_mismatch) return false;
    const fs::path file = library.empty() ? library : real_path(library);
    const bool is_compat = std::ranges::any_of(file.parent_path(), [](const fs::path& folder) {
        return has(split(folder.string(), "-_"), "compat");
    });
    if (is_compat || code == cuda::k_driver_mismatch) return is_compat;
    const auto version = Version::parse(replace_all(file.filename().string(), "libcuda.so.", ""));
    const bool was_upgraded = !host.container && version && version->size() > 1 &&
                              !host.driver.empty() && *version != host.driver;
    return !was_upgraded;
}

void explain_start_failure(DriverView& view, const fs::path& library, const Prober& prober,
                           const Host& host) {
    Check& check = view.check;
    const auto visible = prober.variables.find(k_visible_devices);
    if (is_stray_driver_library(view.code, library, host)) {
        check.cause = "driver-library-mismatch";
        check.fix =
            "That library does not belong to the loaded driver. The libcuda of cuda-compat "
            "supports only data-centre GPUs, on an older driver. Remove its folder from "
            "LD_LIBRARY_PATH and ld.so.conf, or install the driver that it belongs to on the host.";
    } else if (view.code == cuda::k_no_forward_compatibility && !k_on_windows) {
        check.cause = "driver-library-mismatch";
        check.fix = "The driver was upgraded while the old kernel module was loaded. Reboot.";
    } else if (view.code == cuda::k_invalid_device && visible != prober.variables.end()) {
        check.cause = "visible-devices";
        check.fix = fmt::format(
            "CUDA_VISIBLE_DEVICES={} names a GPU twice, or one that cannot start. Unset it, or "
            "name each GPU that `nvidia-smi -L` lists at most once.",
            typed_word(visible->second));
    } else if (view.code == cuda::k_invalid_device) {
        check.fix = fmt::format(
            "One of the GPUs cannot start, which stops CUDA on all of them. `nvidia-smi -L` and "
            "{} show which; CUDA_VISIBLE_DEVICES can hide it.",
            k_on_windows ? "Device Manager" : "the NVRM lines of `dmesg`");
    }
}

}  // namespace cudaprov
