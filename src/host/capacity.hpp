#pragma once

#include <cstdint>

#include "os/files.hpp"

namespace cudaprov {

// What this process may use, within the limits of its container or job.
struct Capacity {
    std::uint64_t memory = 0;
    unsigned cores = 1;
};

Capacity probe_capacity(const fs::path& root = "/");

// How many compilers can run at once, with the memory of one more left for all else.
int jobs_for(const Capacity& machine, std::uint64_t bytes_per_job);

}  // namespace cudaprov
