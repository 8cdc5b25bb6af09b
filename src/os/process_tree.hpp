#pragma once

#include <sys/types.h>

namespace cudaprov {

// Kills a process with all that it has started, and they in turn.
void kill_tree(pid_t root);

}  // namespace cudaprov
