#pragma once

#include "base/document.hpp"
#include "os/process.hpp"

namespace cudaprov {

// How a command ended, and the environment in which it used the GPU.
struct WatchedCommand {
    ProcessResult outcome;
    Variables variables;  // with CUDA_VISIBLE_DEVICES as the program left it
    fs::path python;      // empty when it started none
    // "train.py:12", where CUDA_VISIBLE_DEVICES got its value; empty when it was inherited.
    std::string setter;
    // The value found in a script's text, when no Python process reported one.
    std::optional<std::string> written_value;
    fs::path program{};
    Node failed_load{};  // that ended its Python, as src/verify/loaded_libraries.py describes it
};

// Throws InputError when there is no such program.
WatchedCommand watch_command(Strings arguments,
                             const std::function<void(int, std::string_view)>& on_output);

}  // namespace cudaprov
