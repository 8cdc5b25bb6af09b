#pragma once

#include "model/host.hpp"

namespace cudaprov {

// 3.10, by the python310.dll in a folder of Windows; empty when it has none.
Version python_series_in(const fs::path& folder);

// The folders of the Pythons that the registry lists, as PEP 514 has it. The user's come first.
std::vector<fs::path> registered_python_folders();

// Where the user's `python` is: on the PATH, or else in those, since Python's installer for Windows
// leaves the PATH alone unless it is asked. The Store's folder comes last.
std::vector<fs::path> python_search_folders();

// The 64-bit Pythons of those folders that can make a venv and will stay where they are.
std::vector<MachineProgram> find_windows_pythons(const std::vector<fs::path>& folders);

// Windows keeps a python.exe there that only opens the Store, and the Store's own Python, which
// sees other folders than every other program.
bool is_from_the_store(const fs::path& path);

}  // namespace cudaprov
