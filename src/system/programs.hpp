#pragma once

#include "os/process.hpp"

// The machine's own programs, run as root runs them.
namespace cudaprov {

// Nothing unless it is installed where only root can change it.
std::optional<fs::path> find_system_program(const std::string& program);

// With settings that make it silent and predictable. Throws Error with the id `failure` when it is
// not installed.
Command system_command(const std::string& program, const Strings& arguments,
                       const char* failure = "program-missing");

constexpr std::chrono::minutes k_time_to_answer(5);
constexpr std::chrono::minutes k_time_to_build(60);

// A program that is missing gives exit code 127, as in a shell.
ProcessResult run_system_program(const std::string& program, const Strings& arguments,
                                 std::chrono::minutes time_limit = k_time_to_answer,
                                 const std::string& input = {});

// "PROGRAM exited with 1:" and the end of its output.
std::string describe_failure(const std::string& program, const ProcessResult& outcome);

}  // namespace cudaprov
