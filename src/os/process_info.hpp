#pragma once

#include <optional>
#include <vector>

#include "base/path.hpp"
#include "base/text.hpp"
#include "os/process_id.hpp"

namespace cudaprov {

ProcessId current_process_id();
// Throws when the list cannot be read.
std::vector<ProcessId> list_processes();

// Each of these is empty when the process has ended, or when this user may not look at it.

std::string process_name(ProcessId pid);
Strings process_arguments(ProcessId pid);
// The "NAME=value" entries that it started with.
Strings process_environment(ProcessId pid);
// The paths of the files that it has mapped or open.
Strings files_used_by(ProcessId pid);
std::optional<ProcessId> parent_process(ProcessId pid);
std::uint64_t bytes_written_by(ProcessId pid);
// With the id, this tells a process from any other, before or after a reboot.
std::string process_start_token(ProcessId pid);

// Whether `folder` means another folder to that process, as it may in a container. This is also
// true once the process has ended.
bool sees_another_folder(ProcessId pid, const fs::path& folder);

}  // namespace cudaprov
