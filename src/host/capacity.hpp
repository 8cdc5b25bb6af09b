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

}  // namespace cudaprov
