#pragma once

#include "os/files.hpp"

namespace cudaprov {

// The libraries that the loader's cache lists, in its order.
std::vector<fs::path> cached_libraries(const fs::path& cache = "/etc/ld.so.cache");

// Where the machine has a CUDA of its own, which a new default would shadow. What lies under
// `own_folder` is cudaprov's and does not count.
std::vector<fs::path> find_existing_cuda(const fs::path& own_folder);

}  // namespace cudaprov
