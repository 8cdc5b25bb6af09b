#pragma once

namespace cudaprov {

// The ways in which a user or the system asks this process to end: signals, or on Windows the
// console's events. os/interruption.hpp is what the rest of cudaprov uses.

// From now on they are only noted, except for a second Ctrl-C. Call it once.
void catch_stop_signals();
bool has_stop_signal();
// Returns once one has come, or the wait has been ended.
void wait_for_stop_signal();
void end_wait_for_stop_signal();
// Ends this process as the signal would have.
[[noreturn]] void die_of_stop_signal();

}  // namespace cudaprov
