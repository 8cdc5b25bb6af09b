#pragma once

#include "base/path.hpp"

// The advice that differs between Linux and Windows.
namespace cudaprov::advice {

constexpr const char* k_reboot =
    k_on_windows ? "Restart Windows. If that does not help, install NVIDIA's driver again."
                 : "Look for NVRM or Xid lines in `dmesg`, and reboot.";
constexpr const char* k_lost_gpu =
    k_on_windows ? "`cudaprov doctor` and the card's status in Device Manager show the cause."
                 : "`cudaprov doctor` and `sudo dmesg | cudaprov doctor --log -` show the cause.";
constexpr const char* k_shadow =
    k_on_windows ? "Delete that copy, or take its folder off the PATH. Windows looks beside "
                   "python.exe and in System32 before it looks on the PATH."
                 : "Remove that copy from LD_PRELOAD and LD_LIBRARY_PATH.";
constexpr const char* k_cpp_runtime =
    "Install Microsoft's newest Visual C++ Redistributable for x64. A Python from conda brings its "
    "own, and needs no administrator.";

}  // namespace cudaprov::advice
