#pragma once

#include "base/progress.hpp"
#include "os/umask.hpp"
#include "store/jobs.hpp"

namespace cudaprov {

// The right to change a data folder: one process at a time, with a umask that lets everyone read
// what it makes. It first finishes what an interrupted one left, and at the end clears its own
// temporary files.
class WriteAccess {
public:
    // Only `fetching` makes the cache and the scratch folder, so the others work on a full disk.
    // `looking` keeps other commands out, and itself changes nothing.
    enum class For : std::uint8_t { looking, rearranging, fetching };

    // Waits for any other holder, and for a command that is fetching for that environment. Throws
    // Error when this user may not write there.
    WriteAccess(const Home& home, Progress& progress, For purpose,
                const std::string& environment = {});

    // These two are for `fetching`. The home has this command's slot.
    [[nodiscard]] const Home& home() const { return m_job.value().home(); }
    // Lets other environments be changed meanwhile. `work` may add to the store, and write to its
    // slot and to its environment's draft.
    void while_released(const std::function<void()>& work);

private:
    void take_lock(const Home& home);
    void say_waiting(const fs::path& folder, const std::string& holder) const;

    Progress& m_progress;
    PublicUmask m_umask;
    std::optional<FolderLock> m_lock;
    std::optional<Job> m_job;
};

// Throws Error when a system-wide change is asked of someone who is not root.
void require_root_for(const Home& home);

// Makes the cache's folder, unless it is there. Throws Error when that is not cudaprov's.
void claim_cache(const Home& home);

// For a command with nothing else to do. It neither waits nor needs the right to write.
void clear_stale_files(const Home& home, const std::string& name, Progress& progress);

}  // namespace cudaprov
