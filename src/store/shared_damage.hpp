#pragma once

#include "os/file_status.hpp"
#include "store/generation.hpp"
#include "store/home.hpp"

namespace cudaprov {

// A damaged file that is a hard link, so that other generations may have it too.
struct SharedDamage {
    std::string path;    // from its generation
    std::string digest;  // the start of the one that it should have
    FileId id;
    std::vector<fs::path> other_links{};
};

// Adds a damaged file to the list, and returns true, if it has other names.
bool note_if_shared(const Generation& generation, const std::string& path,
                    const std::string& digest, std::vector<SharedDamage>& list);

// Fills in `other_links`, from all the other generations of the data folder.
void find_other_links(const Home& home, const Generation& generation,
                      std::vector<SharedDamage>& list);

// The names of the environments, but for `except`, that those links are in.
Strings environments_hit(const Home& home, const std::vector<SharedDamage>& list,
                         const std::string& except);

// Points those links at the same files of an intact generation, where it has them. Returns the
// names of the environments that it changed.
Strings restore_other_links(const Home& home, const std::vector<SharedDamage>& list,
                            const Generation& intact);

}  // namespace cudaprov
