#pragma once

#include <system_error>

#include "base/path.hpp"

namespace cudaprov {

// What the permissions let this process do with a path. All are false when it is missing.
bool can_read(const fs::path& path);
bool can_write(const fs::path& path);
// Whether it may both list a folder and reach what is in it.
bool can_list(const fs::path& folder);

// Each of these gives the reason for a refusal, or no error. Only the last opens the file.
std::error_code read_access_error(const fs::path& path);
std::error_code read_write_access_error(const fs::path& path);
std::error_code read_write_open_error(const fs::path& path);

}  // namespace cudaprov
