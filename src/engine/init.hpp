#pragma once

#include "engine/inputs.hpp"

namespace cudaprov {

struct InitRequest {
    fs::path file = "env.yaml";
    fs::path from;  // empty for the project beside it
    FrameworkVersions frameworks;
    std::string python;
    std::string as_of;
    Strings gpus;  // "none" for the CPU
    fs::path host_file;
    bool moves_pins = false;
    bool replaces_file = false;
    Strings overlays;  // only to be named in a command

    [[nodiscard]] bool is_for_cpu() const { return gpus.size() == 1 && lower(gpus[0]) == "none"; }
};

struct Initialised {
    fs::path file;
    std::string name;
    std::vector<fs::path> from;  // the project's files; none when it has only code
    Stack stack;
    std::optional<Date> as_of;
    std::string why_date;
    Strings warnings;
};

// Writes a first env.yaml that resolves on this machine, or on the request's. Throws NoStack, and
// writes none, otherwise.
Initialised initialise(const InitRequest& options, const Manifest& manifest);

}  // namespace cudaprov
