#pragma once

#include "os/process_id.hpp"

namespace cudaprov {

// Kills a process with all that it has started, and they in turn.
void kill_tree(ProcessId root);

}  // namespace cudaprov
