#pragma once

#include <map>

#include "os/files.hpp"

namespace cudaprov {

// By package, the newest release that a `pip install` pins in the README, or in a page of the
// documents on installing.
std::map<std::string, std::string> read_documented_pins(const fs::path& folder);

}  // namespace cudaprov
