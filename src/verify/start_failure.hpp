#pragma once

#include "verify/gpu_checks.hpp"

namespace cudaprov {

// Whether the driver fails with `code` because `library` shadows the driver's libcuda, as the one
// of cuda-compat can. A libcuda that an upgrade left newer than the loaded module gives the same
// codes, and only that case is fixed by a reboot.
bool is_stray_driver_library(int code, const fs::path& library, const Host& host);

// Corrects the cause and fix of a failed driver check, where the error code alone would mislead.
void explain_start_failure(DriverView& view, const fs::path& library, const Prober& prober,
                           const Host& host);

}  // namespace cudaprov
