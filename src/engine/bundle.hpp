#pragma once

#include "engine/intent.hpp"
#include "engine/services.hpp"

namespace cudaprov {

struct Bundled {
    Plan plan;
    Lock lock;
    fs::path folder;
    std::uint64_t bytes = 0;
    bool has_driver = false;
    std::string driver_note{};
};

// Plans, pins and fetches into `folder` all that an apply needs. What an earlier bundle there has
// is not fetched again. With `asks`, a user at a terminal is asked first.
Bundled make_bundle(Intent intent, const fs::path& folder, bool asks, Services& services);

}  // namespace cudaprov
