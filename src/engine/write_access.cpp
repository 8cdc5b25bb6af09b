#include "engine/write_access.hpp"

#include <fmt/core.h>

#include <thread>

#include "base/error.hpp"
#include "engine/recovery.hpp"
#include "os/file_access.hpp"
#include "os/process.hpp"

namespace cudaprov {
namespace {

fs::path prepare_lock(const Home& home) {
    require_root_for(home);
    require_trusted(home);
    std::error_code error;
    fs::create_directories(home.root, error);
    if (is_storage_failure(error)) throw_io_error("create", home.root, error);
    if (error || !can_write(home.root)) {
        throw Error("permission", fmt::format("cannot write to {}", home.root.string()),
                    "Set CUDAPROV_HOME to a folder that you may write to.");
    }
    return home.write_lock();
}

}  // namespace

void claim_cache(const Home& home) {
    if (path_taken(home.cache_marker())) return;
    if (!list_folder(home.cache()).empty()) {
        throw Error("in-the-way",
                    fmt::format("{} exists, and cudaprov did not make it", home.cache().string()),
                    "Move it away, or set CUDAPROV_HOME to another folder.");
    }
    fs::create_directories(home.cache());
    create_marker(home.cache_marker());
}

WriteAccess::WriteAccess(const Home& home, Progress& progress, For purpose,
                         const std::string& environment)
    : m_progress(progress) {
    take_lock(home);
    while (const auto job = job_on(home, environment)) {
        say_waiting(home.environment(environment), FolderLock::holder_of(job->lock));
        m_lock.reset();
        while (job_on(home, environment))
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        take_lock(home);
    }
    if (purpose == For::looking) return;
    clear_ended_jobs(home);
    recover(home);
    if (purpose != For::fetching) return;
    claim_cache(home);
    m_job.emplace(home, environment);
}

void WriteAccess::say_waiting(const fs::path& folder, const std::string& holder) const {
    m_progress.note(
        fmt::format("Waiting, because {} is being changed by {}.", folder.string(), holder));
}

void WriteAccess::take_lock(const Home& home) {
    m_lock.emplace(prepare_lock(home),
                   [&](const std::string& holder) { say_waiting(home.root, holder); });
}

void WriteAccess::while_released(const std::function<void()>& work) {
    m_lock.reset();
    try {
        work();
    } catch (...) {
        take_lock(home());
        throw;
    }
    take_lock(home());
}

void require_root_for(const Home& home) {
    if (home.scope == Scope::system && !is_root()) {
        throw Error("permission",
                    fmt::format("changing the system-wide {} needs root", home.root.string()),
                    "Run the command with sudo, or use --user.");
    }
}

void clear_stale_files(const Home& home, const std::string& name, Progress& progress) {
    if (has_stale_files(home, name) && can_write(home.root) &&
        (home.scope == Scope::user || is_root()) && !FolderLock::is_held(home.write_lock())) {
        const WriteAccess access(home, progress, WriteAccess::For::rearranging);
    }
}

}  // namespace cudaprov
