#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "base/document.hpp"
#include "base/path.hpp"

namespace cudaprov {

// JSON is written as Json, and read as Node so that one set of accessors checks every input.
using Json = nlohmann::ordered_json;

// Throws InputError.
Node parse_json(std::string_view text, const std::string& file_name);

// A path need not be UTF-8, which JSON's text must be. Such a one is stored as a list of bytes.
Json stored_path(const fs::path& path);
fs::path read_stored_path(const Node& node);

// Bytes that are not UTF-8 become U+FFFD.
std::string pretty_json(const Json& json);
std::string compact_json(const Json& json);

}  // namespace cudaprov
