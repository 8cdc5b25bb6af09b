#pragma once

#include <map>
#include <string>

#include "base/path.hpp"

namespace cudaprov {

// A wheel's script, with its "#!python" leading to that interpreter. Others stay as they are.
std::string with_interpreter(std::string script, const fs::path& python);

// The reverse, for a script that an installer has pointed at `python`.
std::string without_interpreter(std::string script, const fs::path& python);

// The commands that an entry_points.txt declares, by name. `python_name` is like "python3.12".
std::map<std::string, std::string> entry_point_scripts(const std::string& entry_points,
                                                       const fs::path& python,
                                                       const std::string& python_name);

}  // namespace cudaprov
