#pragma once

#include "model/lock.hpp"
#include "store/home.hpp"

namespace cudaprov {

// The Python packages that pip has downloaded, by digest, so that a new generation needs no
// network.
class WheelCache {
public:
    explicit WheelCache(const Home& home);

    [[nodiscard]] fs::path path_of(const Artifact& file) const;
    // Hashes the file.
    [[nodiscard]] bool holds(const Artifact& file) const;
    [[nodiscard]] Artifacts files() const;
    // Links `download` into the cache, and describes it.
    [[nodiscard]] Artifact add(const fs::path& download, const Package& package) const;

private:
    Home m_home;
    fs::path m_folder;
    fs::path m_released_folder;  // only read
};

}  // namespace cudaprov
