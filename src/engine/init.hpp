#pragma once

#include "engine/inputs.hpp"

namespace cudaprov {

struct InitRequest {
    fs::path file = "env.yaml";
    fs::path from;  // empty for the project's file beside it
    FrameworkVersions frameworks;
};

struct Initialised {
    fs::path file;
    std::string name;
    fs::path from;  // empty when there was no project
    Stack stack;
    Strings warnings;
};

// Writes a first env.yaml that resolves on this machine. Throws NoStack, and writes none,
// otherwise.
Initialised initialise(const InitRequest& options, const Manifest& manifest);

}  // namespace cudaprov
