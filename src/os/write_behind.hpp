#pragma once

#include <functional>

#include "base/path.hpp"
#include "os/process_id.hpp"

namespace cudaprov {

// It is given a path with every symlink resolved.
using FileFilter = std::function<bool(const fs::path&)>;

// Calls start_flushing for each large file that `is_kept` accepts, and that the process or one of
// its descendants has open. It only saves time, so a process or a file that has gone is no failure.
void start_flushing_files_of(ProcessId pid, const FileFilter& is_kept);

}  // namespace cudaprov
