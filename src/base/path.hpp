#pragma once

#include <filesystem>
#include <string>

namespace cudaprov {

namespace fs = std::filesystem;

// Whether this executable runs on Windows.
inline constexpr bool k_on_windows = fs::path::preferred_separator == '\\';

// Tells a place on this machine from a URL, once a relative path has been made whole.
inline bool is_absolute_path(const std::string& text) { return fs::path(text).is_absolute(); }

}  // namespace cudaprov
