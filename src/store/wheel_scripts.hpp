#pragma once

#include <map>
#include <string>

#include "base/path.hpp"
#include "base/version.hpp"

namespace cudaprov {

// A wheel's script, with its "#!python" leading to that interpreter. Others stay as they are.
std::string with_interpreter(std::string script, const fs::path& python);
// The reverse, for a script that an installer has pointed at `python`.
std::string without_interpreter(std::string script, const fs::path& python);

struct EntryPoint {
    std::string code;
    bool has_window = false;
};

// The commands that an entry_points.txt declares, by the names of their files.
std::map<std::string, EntryPoint> entry_points_in(const std::string& text, const Version& python);

// The content of a command's file. On Windows that is a program, which starts with one of the
// launchers in the folder of the package `pip`.
std::string command_file(const EntryPoint& entry, const fs::path& python, const fs::path& pip);

}  // namespace cudaprov
