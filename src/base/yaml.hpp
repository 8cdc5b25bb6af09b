#pragma once

#include "base/document.hpp"

namespace cudaprov {

constexpr std::size_t k_most_yaml_bytes = std::size_t{1} << 20;

constexpr const char* k_backslash_advice =
    "Between double quotes, a backslash starts an escape. Write a path of Windows with single "
    "quotes, or none.";

// One YAML document in UTF-8, within limits on size, depth and alias expansion. Throws InputError.
Node parse_yaml(std::string text, const std::string& file_name);

// `text` as a double-quoted YAML scalar.
std::string yaml_quote(std::string_view text);

}  // namespace cudaprov
