#pragma once

#include "base/progress.hpp"
#include "os/folder_lock.hpp"
#include "os/umask.hpp"
#include "store/home.hpp"

namespace cudaprov {

// The right to change a data folder: one process at a time, with a umask that lets everyone read
// what it makes. It first finishes what an interrupted one left, and at the end clears its own
// temporary files.
class WriteAccess {
public:
    // Only `fetching` makes the cache and the scratch folder, so the others work on a full disk.
    // `looking` keeps other commands out, and itself changes nothing.
    enum class For : std::uint8_t { looking, rearranging, fetching };

    // Waits for any other holder. Throws Error when this user may not write there.
    WriteAccess(const Home& home, Progress& progress, For purpose = For::fetching);

private:
    PublicUmask m_umask;
    FolderLock m_lock;
    std::optional<ScratchFolder> m_scratch;
};

// Throws Error when a system-wide change is asked of someone who is not root.
void require_root_for(const Home& home);

// For a command with nothing else to do. It neither waits nor needs the right to write.
void clear_stale_files(const Home& home, const std::string& name, Progress& progress);

}  // namespace cudaprov
