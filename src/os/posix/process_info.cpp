#include "os/process_info.hpp"

#include <unistd.h>

#include <cstdint>

#include "os/file_status.hpp"
#include "os/files.hpp"
#include "os/system_file.hpp"

namespace cudaprov {
namespace {

fs::path process_folder(ProcessId pid) { return "/proc/" + std::to_string(pid); }

Strings read_process_list(ProcessId pid, const char* name, char separator) {
    return split(read_system_file(process_folder(pid) / name, SIZE_MAX), {&separator, 1});
}

// The file reads "PID (NAME) STATE PARENT ...", and the name may have any character.
Strings status_after_name(ProcessId pid) {
    const std::string status = read_system_file(process_folder(pid) / "stat");
    return split(status.substr(status.rfind(')') + 1), " ");
}

}  // namespace

ProcessId current_process_id() { return ::getpid(); }

std::vector<ProcessId> list_processes() {
    std::vector<ProcessId> pids;
    for (const auto& folder : list_folder("/proc")) {
        const std::string name = folder.filename().string();
        if (is_digit(name[0])) pids.push_back(std::stoi(name));
    }
    return pids;
}

std::string process_name(ProcessId pid) { return read_system_file(process_folder(pid) / "comm"); }

Strings process_arguments(ProcessId pid) { return read_process_list(pid, "cmdline", '\0'); }

Strings process_environment(ProcessId pid) { return read_process_list(pid, "environ", '\0'); }

Strings files_used_by(ProcessId pid) {
    Strings paths;
    for (const auto& mapping : read_process_list(pid, "maps", '\n')) {
        if (const auto start = mapping.find('/'); start != std::string::npos)
            paths.push_back(mapping.substr(start));
    }
    for (const auto& descriptor : list_if_permitted(process_folder(pid) / "fd"))
        paths.push_back(link_target(descriptor).string());
    return paths;
}

std::optional<ProcessId> parent_process(ProcessId pid) {
    const Strings fields = status_after_name(pid);
    if (fields.size() < 2) return std::nullopt;
    return std::stoi(fields[1]);
}

std::string process_start_token(ProcessId pid) {
    constexpr std::size_t k_start_time = 19;
    const Strings fields = status_after_name(pid);
    if (fields.size() <= k_start_time || fields[0] == "Z") return {};
    return read_system_file("/proc/sys/kernel/random/boot_id") + "+" + fields[k_start_time];
}

bool sees_another_folder(ProcessId pid, const fs::path& folder) {
    const auto theirs = try_stat(process_folder(pid) / "root" / folder.relative_path());
    if (!theirs) return !path_taken(process_folder(pid));
    const auto ours = try_stat(folder);
    return ours && ours->id != theirs->id;
}

std::uint64_t bytes_written_by(ProcessId pid) {
    const Strings words = split(read_system_file(process_folder(pid) / "io"), " \n");
    const auto label = std::ranges::find(words, "wchar:");
    return words.end() - label < 2 ? 0 : std::stoull(label[1]);
}

}  // namespace cudaprov
