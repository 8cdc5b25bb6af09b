#pragma once

#include <string>

namespace cudaprov {

// How the holder of a FolderLock names itself: "HOST PID START".
std::string own_identity();
// The same at a fixed length, as the lock's file has it.
std::string own_identity_line();
// A process on another machine cannot be examined, so it counts as running.
bool may_be_running(const std::string& identity);
std::string describe_holder(const std::string& identity);

}  // namespace cudaprov
