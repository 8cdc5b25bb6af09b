#pragma once

#include <map>
#include <set>

#include "base/text.hpp"
#include "os/files.hpp"

namespace cudaprov {

// By package, the newest release that a `pip install` pins.
using DocumentedPins = std::map<std::string, std::string>;

// Those in the README, in the documents' pages on installing, and in `commands`.
DocumentedPins read_documented_pins(const std::set<fs::path>& folders, const Strings& commands);

}  // namespace cudaprov
