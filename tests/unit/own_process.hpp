#pragma once

#include "os/process.hpp"

// What the tests do to their own process. posix/ and windows/ each have the definitions.
namespace cudaprov {

// An empty value takes the variable away.
void set_own_variable(const std::string& name, const std::string& value);

// SIGTERM, or Ctrl-C on Windows.
void send_stop_signal();
bool has_died_of_stop_signal(const ProcessResult& result);

// A program that waits for a sleeping child, whose id is printed.
Strings program_with_sleeping_child();

// Runs this program again, for one test that is otherwise skipped.
inline Strings command_for_test(const std::string& name) {
    return {this_executable().string(), "--no-skip", "--no-intro", "--no-version",
            "--test-case=" + name};
}

}  // namespace cudaprov
