#pragma once

#include "model/lock.hpp"
#include "store/home.hpp"

namespace cudaprov {

// The package cache that cudaprov gives to the clients.
fs::path conda_cache_of(const Home& home);
// On Windows, micromamba cannot read a cache whose path has a letter beyond ASCII, as a user's name
// may. Such a data folder has its caches in this one. Empty for any other.
fs::path outside_conda_folder(const Home& home);
// That one, and the first release's, which is only read.
std::vector<fs::path> own_conda_caches(const Home& home);

// Every file or unpacked package of that name in these caches.
std::vector<fs::path> find_in_conda_caches(const std::vector<fs::path>& caches,
                                           const std::string& name);

// A package's archive with the digest that `file` gives; empty when no cache has it.
fs::path find_conda_archive(const std::vector<fs::path>& caches, const Artifact& file);

std::uint64_t conda_archive_bytes(const fs::path& cache);

// Leaves only the archives. A client checks those by their digests, and trusts what is unpacked.
void drop_unpacked_packages(const fs::path& cache);

// Throws Error when a file of an unpacked package differs from the package's own list.
void require_unedited(const fs::path& package);

}  // namespace cudaprov
