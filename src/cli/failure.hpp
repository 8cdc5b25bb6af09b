#pragma once

#include "base/json.hpp"

namespace cudaprov {

enum ExitCode : std::uint8_t {
    k_exit_done = 0,
    k_exit_failed = 1,
    k_exit_bad_input = 2,
    k_exit_no_stack = 3,
    k_exit_reboot = 4,
    k_exit_changes_pending = 5,
};

// Reports the exception that is being handled, and returns its exit code. With `json`, it also
// prints an object that has the error and `fields`.
int report_exception(bool json, Json fields);

}  // namespace cudaprov
