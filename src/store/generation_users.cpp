#include "store/generation_users.hpp"

#include "os/process_info.hpp"

namespace cudaprov {

std::optional<FileLock> hold_generation(const Generation& generation) try {
    return FileLock::shared(generation.use_lock());
} catch (const Error&) {
    if (path_taken(generation.use_lock())) throw;
    return std::nullopt;
}

GenerationUsers::GenerationUsers(const Home& home) {
    const std::string start = home.environments().generic_string() + "/";
    for (const ProcessId pid : list_processes()) {
        if (pid == current_process_id()) continue;
        Strings paths = files_used_by(pid);
        // `run` sets these to a numbered path, which is all that shows where there are no locks.
        for (const auto& entry : process_environment(pid)) {
            if (entry.starts_with("CUDA_HOME=") || entry.starts_with("VIRTUAL_ENV="))
                paths.push_back(entry);
        }
        for (auto& path : paths) {
            if (k_on_windows) path = fs::path(path).generic_string();
            const auto at = path.find(start);
            if (at == std::string::npos) continue;
            const auto name_end = path.find('/', at + start.size());
            if (name_end == std::string::npos) continue;
            const auto end = path.find('/', name_end + 1);
            if (const fs::path folder = path.substr(at, end - at);
                !m_processes.contains(folder) && !sees_another_folder(pid, folder)) {
                const std::string name = process_name(pid);
                m_processes[folder] =
                    fmt::format("{} (pid {})", has_control_character(name) ? "?" : name, pid);
            }
        }
    }
}

std::optional<std::string> GenerationUsers::find_or_lock(const fs::path& generation_folder) {
    if (m_processes.contains(generation_folder)) return m_processes.at(generation_folder);
    const fs::path file = generation_at(generation_folder).use_lock();
    if (!is_file(file)) return std::nullopt;
    auto lock = FileLock::try_exclusive(file);
    if (!lock) return "a program started by `cudaprov run`";
    // Windows keeps `run` out by itself: it renames no folder with an open file, such as this one.
    if (!k_on_windows) m_locks.push_back(std::move(*lock));
    return std::nullopt;
}

}  // namespace cudaprov
