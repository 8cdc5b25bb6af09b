#pragma once

#include <system_error>

#include "engine/locate.hpp"

namespace cudaprov {

struct NotStarted {
    std::string environment;
    std::error_code reason;
};

// Replaces this process with the program, in the environment. It returns only if that fails.
NotStarted run_in_environment(const Selection& selection, const Strings& program,
                              Frontend& frontend);

}  // namespace cudaprov
