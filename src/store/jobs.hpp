#pragma once

#include "os/folder_lock.hpp"
#include "store/home.hpp"

namespace cudaprov {

// One command's claim on an environment and on a slot, which lasts while it lets go of the data
// folder's lock. It is made and ended under that lock.
class Job {
public:
    // Takes the lowest free slot, and makes its scratch folder.
    Job(Home home, const std::string& environment);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    // With the slot.
    [[nodiscard]] const Home& home() const { return m_home; }

private:
    Home m_home;
    std::optional<FolderLock> m_lock;
};

struct RunningJob {
    std::string environment;
    fs::path lock;
};

// All but that of `home`'s own slot.
std::vector<RunningJob> running_jobs(const Home& home);
std::optional<RunningJob> job_on(const Home& home, const std::string& environment);

// Deletes the temporary files of commands that have ended. The caller has the data folder's lock.
void clear_ended_jobs(const Home& home);
bool has_ended_jobs(const Home& home);

}  // namespace cudaprov
