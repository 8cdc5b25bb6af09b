#pragma once

#include "base/document.hpp"
#include "os/files.hpp"

// The kinds of value that several keys of an env.yaml take. Each throws InputError.
namespace cudaprov {

// Whether it is that word, in any case.
bool says(const Node& node, std::string_view word);

// `key: "1.2"` and `key: {version: "1.2"}` mean the same.
const Node& version_of(const Node& node);

// Fails unless one of the `known` versions, newest first, is in the range.
VersionRange read_known_range(const Node& node, const std::string& title,
                              const std::vector<Version>& known);

// Both give a path as an absolute one.
fs::path read_path(const Node& node, const fs::path& base);
std::string read_path_or_url(const Node& node, const fs::path& base);

}  // namespace cudaprov
