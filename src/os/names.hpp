#pragma once

#include <string>

namespace cudaprov {

// Shell wildcards, in which `*` also matches a slash.
bool matches_glob(const std::string& pattern, const std::string& name);
bool matches_glob_ignoring_case(const std::string& pattern, const std::string& name);

// Compares runs of digits as numbers, so that "6.8.0-100" is newer than "6.8.0-99".
bool is_newer_version_name(const std::string& name, const std::string& other);

}  // namespace cudaprov
