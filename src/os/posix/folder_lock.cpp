#include "os/folder_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <thread>

#include "base/text.hpp"
#include "os/machine.hpp"
#include "os/posix/flock.hpp"
#include "os/process_info.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_line_width = 200;

// "HOST PID START".
std::string own_identity() {
    const ProcessId pid = current_process_id();
    return fmt::format("{} {} {}", host_name(), pid, process_start_token(pid));
}

// No process has the id 0, which stands for a damaged one.
ProcessId parse_pid(const std::string& text) {
    ProcessId pid = 0;
    std::from_chars(text.data(), text.data() + text.size(), pid);
    return pid;
}

// A process on another machine cannot be examined, so it counts as running.
bool may_be_running(const std::string& identity) {
    const Strings words = split(identity, " ");
    return words.size() == 3 &&
           (words[0] != host_name() || process_start_token(parse_pid(words[1])) == words[2]);
}

std::string describe(const std::string& identity) {
    const Strings words = split(identity, " ");
    if (words.size() != 3) return "another cudaprov";
    if (words[0] != host_name()) return fmt::format("pid {} on {}", words[1], words[0]);
    Strings command = process_arguments(parse_pid(words[1]));
    if (command.empty() || has_control_character(join(command, ""))) return "pid " + words[1];
    command[0] = fs::path(command[0]).filename().string();
    return fmt::format("`{}` (pid {})", redact_credentials(join(command, " ")), words[1]);
}

fs::path link_beside(const fs::path& file) { return file.string() + "-holder"; }

}  // namespace

FolderLock::FolderLock(fs::path file, const std::function<void(const std::string&)>& on_wait)
    // Private, so that no other user can hold it and stall the owner.
    : m_path(std::move(file)),
      m_file(::open(m_path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600)) {
    if (!m_file) throw_errno("lock", m_path);
    int error = take_flock(m_file, LOCK_EX | LOCK_NB);
    if (error == EWOULDBLOCK) {
        on_wait(describe(trim(try_read_file(m_path).value_or(""))));
        error = take_flock(m_file, LOCK_EX);
    }
    if (error != 0) {
        take_by_link(on_wait);
        return;
    }
    // Only to be named by those who wait; a full disk must not keep `gc` from running.
    const std::string line = fmt::format("{:{}}\n", own_identity(), k_line_width);
    [[maybe_unused]] const auto written = ::pwrite(m_file.get(), line.data(), line.size(), 0);
}

FolderLock::~FolderLock() {
    if (m_by_link) ::unlink(link_beside(m_path).c_str());
    [[maybe_unused]] const int emptied = ::ftruncate(m_file.get(), 0);
}

void FolderLock::take_by_link(const std::function<void(const std::string&)>& on_wait) {
    const fs::path link = link_beside(m_path);
    const fs::path breaker = link.string() + "-breaker";
    const std::string identity = own_identity();
    for (bool announced = false; ::symlink(identity.c_str(), link.c_str()) != 0;) {
        if (errno != EEXIST) throw_errno("lock", link);
        const std::string holder = link_target(link).string();
        if (may_be_running(holder)) {
            if (!std::exchange(announced, true))
                on_wait(fmt::format("{}; should that have ended, delete {}", describe(holder),
                                    link.string()));
        } else if (::symlink(identity.c_str(), breaker.c_str()) == 0) {
            // One at a time, or the second would break the lock that the first has just taken.
            if (link_target(link) == holder) ::unlink(link.c_str());
            ::unlink(breaker.c_str());
        } else if (const std::string other = link_target(breaker).string();
                   !other.empty() && !may_be_running(other)) {
            ::unlink(breaker.c_str());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    m_by_link = true;
}

bool FolderLock::is_usable(const fs::path& file) {
    if (!path_taken(file)) return true;
    if (!link_target(file).empty()) return false;
    const auto facts = file_facts(file);
    return facts && (facts->size == 0 || facts->size == k_line_width + 1);
}

bool FolderLock::is_held(const fs::path& file) {
    const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
    return (descriptor && take_flock(descriptor, LOCK_SH | LOCK_NB) == EWOULDBLOCK) ||
           may_be_running(link_target(link_beside(file)).string());
}

std::string FolderLock::holder_of(const fs::path& file) {
    const std::string linked = link_target(link_beside(file)).string();
    return describe(linked.empty() ? trim(try_read_file(file).value_or("")) : linked);
}

}  // namespace cudaprov
