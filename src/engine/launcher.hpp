#pragma once

#include <optional>

#include "base/path.hpp"
#include "base/text.hpp"

namespace cudaprov {

// A copy of cudaprov in the folder that `venv:` makes on Windows, under the name of a program.
struct Launcher {
    fs::path home;
    std::string environment;
    std::string program;
};

// Nothing when this is cudaprov itself.
std::optional<Launcher> as_launcher();

// Runs that program of the current generation, and ends with it. Throws Error when it cannot.
[[noreturn]] void launch(const Launcher& launcher, Strings arguments);

}  // namespace cudaprov
