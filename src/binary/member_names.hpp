#pragma once

#include <string>
#include <string_view>

namespace cudaprov {

// The names of an archive's members have "/" between their parts, on every system.

// With no "." or empty part, and ".." only at its start. "./" becomes ".".
std::string normal_member_name(std::string_view name);

// Why Windows cannot create a file of that relative name, or would create another in its place:
// "has a colon", and so on. Empty when it can.
std::string windows_name_problem(std::string_view name);

}  // namespace cudaprov
