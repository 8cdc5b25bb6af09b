#pragma once

#include "base/document.hpp"
#include "os/process.hpp"

namespace cudaprov {

constexpr const char* k_visible_devices = "CUDA_VISIBLE_DEVICES";

// This multiplies the time limit for a child that first reads a gigabyte, perhaps over a network.
constexpr int k_slow_start_factor = 5;

struct Answer {
    Node facts;         // whatever the child reported before it ended
    std::string error;  // an id; empty on success. "hung" and "crashed" come from the parent
    std::string message;
    std::string log;  // the child's standard error

    [[nodiscard]] int driver_code() const { return static_cast<int>(facts["code"].number()); }
};

// Runs third-party code in child processes with a time limit, so that a driver that hangs or
// crashes still gives an answer.
struct Prober {
    Variables variables;
    std::chrono::seconds time_limit;
    std::optional<Account> account{};  // that root runs them as

    // See run_probe for the arguments.
    [[nodiscard]] Answer ask(const Strings& arguments) const;
    // Runs any program that answers in the same format.
    [[nodiscard]] Answer ask_program(const Strings& command, std::chrono::seconds limit) const;
};

// The current folder is removed from the import path, so that no user file shadows a package.
Strings python_command(const fs::path& python, std::string_view script);
// The same, for a script that imports src/verify/loaded_libraries.py.
Strings probe_command(const fs::path& python, std::string_view script);

}  // namespace cudaprov
