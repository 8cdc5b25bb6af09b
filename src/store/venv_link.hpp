#pragma once

#include "base/path.hpp"

namespace cudaprov {

// What a file's `venv:` becomes. `target` is ENVIRONMENT/current/venv. On Linux it is a symlink. On
// Windows it is a folder that looks like a venv, whose programs are copies of cudaprov that start
// those of the current generation.

void write_venv_link(const fs::path& path, const fs::path& target);
// Empty when it is no such thing.
fs::path venv_link_target(const fs::path& path);
// The current generation's venv, for such a folder. Any other path is returned as it is.
fs::path venv_behind(const fs::path& path);
bool is_venv_link_whole(const fs::path& path);
// Takes the folder's own files, and the folder unless it has others.
void remove_venv_link(const fs::path& path);

// The option with which the folder's activation scripts have a launcher print the variables.
constexpr const char* k_activation_option = "--cudaprov-env";

}  // namespace cudaprov
