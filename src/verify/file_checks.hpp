#pragma once

#include "store/environment.hpp"
#include "store/inventory.hpp"
#include "verify/check.hpp"
#include "verify/prober.hpp"

namespace cudaprov {

// What a probe is to load in order to get the copy that the generation's programs get. Windows
// would look beside cudaprov.exe first, and those look beside their python.exe.
std::string library_to_load(const Prober& prober, const Generation& generation,
                            const std::string& soname);

Check check_files(const Health& health, const std::string& apply_command);

// Checks which file the loader picks for each library, and the version that cuDNN itself reports.
Checks check_libraries(const Prober& prober, const Generation& generation,
                       const std::string& apply_command);

// Checks that the system's loader and login shells point to the default environment.
Check check_system_entries(const Environment& environment);

}  // namespace cudaprov
