#pragma once

#include <map>
#include <optional>

#include "os/file_lock.hpp"
#include "store/generation.hpp"
#include "store/home.hpp"

namespace cudaprov {

// Keeps `gc` and `remove` from the generation. One of them may have come first, which is_complete
// then shows.
std::optional<FileLock> hold_generation(const Generation& generation);

// Who is running in the generations of a data folder. `cudaprov run` holds a lock, which shows from
// other machines too; a job started from a profile is found by what it has mapped or open.
class GenerationUsers {
public:
    // Looks at this machine's processes, as far as this user may.
    explicit GenerationUsers(const Home& home);

    // Describes a user of the generation. With none, it keeps `run` out until destruction.
    std::optional<std::string> find_or_lock(const fs::path& generation_folder);

private:
    std::map<fs::path, std::string> m_processes;  // by generation folder
    std::vector<FileLock> m_locks;
};

}  // namespace cudaprov
