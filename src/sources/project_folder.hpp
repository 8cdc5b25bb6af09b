#pragma once

#include "model/spec.hpp"
#include "store/home.hpp"

namespace cudaprov {

// Sets the project's digest: of the files that say what it needs, and where it is installed as a
// wheel, of its code too.
void read_project_folder(UserProject& project, const Home& home);

}  // namespace cudaprov
