#pragma once

#include "model/host.hpp"

namespace cudaprov {

enum class Audience : bool { this_user, everyone };

// Finds Pythons and a conda client by looking at files, since starting each would be slow.
// A Python for everyone must be one that every user can reach and only root can change. Any other
// program that root would run must be one that only root can change.
Tools find_tools(const Manifest& manifest, Audience audience);

// The Pythons in `folders` that can make a venv and will stay where they are.
std::vector<MachineProgram> find_pythons(const std::vector<PythonRelease>& releases,
                                         const std::vector<fs::path>& folders, Audience audience);

// Starts g++ to ask its version, so it is not part of find_tools.
std::vector<MachineProgram> find_compilers(const Manifest& manifest, Audience audience);

// Says why root ignores the first conda client or g++ on the PATH, for those that are needed.
Strings describe_untrusted(bool conda, bool compiler);

// Those of the recipes' tools that the machine has.
Strings find_build_tools(const Recipes& recipes);

// The one that Triton would take.
std::optional<fs::path> find_c_compiler(const std::vector<fs::path>& folders);

}  // namespace cudaprov
