#pragma once

#include "base/document.hpp"

namespace cudaprov {

// A time with an offset becomes its day in UTC. Fractions and other times become null nodes. Throws
// InputError.
Node parse_toml(const std::string& text, const std::string& file_name);

}  // namespace cudaprov
