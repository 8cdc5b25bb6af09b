#pragma once

#include <string>

#include "base/path.hpp"

namespace cudaprov {

// The trimmed start of a file that describes the machine or a process, as those in /proc and /sys
// do; empty after any failure. The limit matters because /proc/cpuinfo is slow to produce.
std::string read_system_file(const fs::path& path, std::size_t limit = 16384);

}  // namespace cudaprov
