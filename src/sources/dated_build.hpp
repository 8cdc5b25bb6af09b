#pragma once

#include "sources/python_clients.hpp"

// An old source package often fails under today's setuptools, so `as_of` holds its build tools too.
namespace cudaprov {

enum class WheelKind : bool { plain, editable };

// The constraints and the limits for the tools that build a source folder. It has none when the
// file has no date, or when no tools of any day meet the folder's own requirements.
UvQuestion tools_of_the_day(PythonClients& clients, const Uv& uv, const fs::path& source,
                            WheelKind kind);

// Gives an unpacked source package that has only a setup.py a pyproject.toml with the tools that
// the script imports.
void declare_imported_tools(const Plan& plan, const fs::path& unpacked);

// Whether a build with these settings can have such tools.
bool builds_at_date(PythonClients& clients, const IndexSettings& settings);

// The wheel of a source folder that the builder can write to. Empty, and the user is told, when it
// cannot be built with those tools.
fs::path build_at_date(PythonClients& clients, const fs::path& source, const std::string& title);

}  // namespace cudaprov
