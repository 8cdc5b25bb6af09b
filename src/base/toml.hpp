#pragma once

#include "base/document.hpp"

namespace cudaprov {

// Numbers and dates become null nodes. Throws InputError.
Node parse_toml(const std::string& text, const std::string& file_name);

}  // namespace cudaprov
