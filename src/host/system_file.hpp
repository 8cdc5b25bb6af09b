#pragma once

#include "base/text.hpp"
#include "os/files.hpp"

namespace cudaprov {

// The start of a file that describes the machine, or nothing. The first processor of /proc/cpuinfo
// is enough, and the rest is slow to produce.
inline std::string read_system_file(const fs::path& path) {
    return trim(try_read_file(path, 16384).value_or(""));
}

}  // namespace cudaprov
