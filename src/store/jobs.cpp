#include "store/jobs.hpp"

#include "base/text.hpp"

namespace cudaprov {
namespace {

fs::path lock_of(const fs::path& scratch) { return scratch / "job"; }
fs::path name_link_of(const fs::path& scratch) { return scratch / "environment"; }

bool is_running(const fs::path& scratch) { return FolderLock::is_held(lock_of(scratch)); }

}  // namespace

Job::Job(Home home, const std::string& environment) : m_home(std::move(home)) {
    for (m_home.slot = 0; path_taken(m_home.scratch());) ++*m_home.slot;
    ScratchFolder scratch(m_home.scratch());
    write_pointer(name_link_of(scratch.path()), environment);
    m_lock.emplace(lock_of(scratch.path()), [](const std::string& /*holder*/) {});
    scratch.keep();
}

Job::~Job() {
    m_lock.reset();
    std::ignore = ScratchFolder::adopt(m_home.scratch());
    remove_empty_folder(m_home.all_scratch());
}

std::vector<RunningJob> running_jobs(const Home& home) {
    std::vector<RunningJob> jobs;
    for (const auto& scratch : list_if_permitted(home.all_scratch())) {
        if ((!home.slot || scratch != home.scratch()) && is_running(scratch))
            jobs.push_back({read_pointer(name_link_of(scratch)).string(), lock_of(scratch)});
    }
    return jobs;
}

std::optional<RunningJob> job_on(const Home& home, const std::string& environment) {
    const auto jobs = running_jobs(home);
    const auto found = std::ranges::find(jobs, environment, &RunningJob::environment);
    return found == jobs.end() ? std::nullopt : std::optional(*found);
}

void clear_ended_jobs(const Home& home) {
    for (const auto& scratch : list_folder(home.all_scratch())) {
        if (!is_running(scratch)) std::ignore = ScratchFolder::adopt(scratch);
    }
    remove_empty_folder(home.all_scratch());
}

bool has_ended_jobs(const Home& home) {
    const auto folders = list_if_permitted(home.all_scratch());
    return folders.empty() ? path_taken(home.all_scratch())
                           : !std::ranges::all_of(folders, is_running);
}

}  // namespace cudaprov
