#pragma once

#include <string>

namespace CLI {
class App;
}

namespace cudaprov {

// "cudaprov 0.1.0".
std::string version_line();

// What the man page and the completions are written from.
const CLI::App& command_definitions();

}  // namespace cudaprov
