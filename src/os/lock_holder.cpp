#include "os/lock_holder.hpp"

#include <fmt/core.h>

#include <charconv>

#include "os/folder_lock.hpp"
#include "os/machine.hpp"
#include "os/process_info.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_line_width = 200;

// No process has the id 0, which stands for a damaged one.
ProcessId parse_pid(const std::string& text) {
    ProcessId pid = 0;
    std::from_chars(text.data(), text.data() + text.size(), pid);
    return pid;
}

}  // namespace

std::string own_identity() {
    const ProcessId pid = current_process_id();
    return fmt::format("{} {} {}", host_name(), pid, process_start_token(pid));
}

bool may_be_running(const std::string& identity) {
    const Strings words = split(identity, " ");
    return words.size() == 3 &&
           (words[0] != host_name() || process_start_token(parse_pid(words[1])) == words[2]);
}

std::string describe_holder(const std::string& identity) {
    const Strings words = split(identity, " ");
    if (words.size() != 3) return "another cudaprov";
    if (words[0] != host_name()) return fmt::format("pid {} on {}", words[1], words[0]);
    Strings command = process_arguments(parse_pid(words[1]));
    if (command.empty() || has_control_character(join(command, ""))) return "pid " + words[1];
    command[0] = fs::path(command[0]).filename().string();
    return fmt::format("`{}` (pid {})", redact_credentials(join(command, " ")), words[1]);
}

std::string own_identity_line() { return fmt::format("{:{}}\n", own_identity(), k_line_width); }

bool FolderLock::is_usable(const fs::path& file) {
    if (!path_taken(file)) return true;
    if (!link_target(file).empty()) return false;
    const auto facts = file_facts(file);
    return facts && (facts->size == 0 || facts->size == k_line_width + 1);
}

}  // namespace cudaprov
