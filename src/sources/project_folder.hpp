#pragma once

#include "model/spec.hpp"
#include "store/home.hpp"

namespace cudaprov {

// Sets the project's digest: of the files that say what it needs, and where it is installed as a
// wheel, of its code too.
void read_project_folder(UserProject& project, const Home& home);

// Of the files below a folder that have one of the `endings`, but for builds and environments.
std::string digest_of_code(const fs::path& folder, const Home& home, const Strings& endings);

}  // namespace cudaprov
