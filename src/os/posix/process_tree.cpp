#include "os/process_tree.hpp"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace cudaprov {
namespace {

// Those that are not among `parents` themselves.
std::set<pid_t> children_of(const std::set<pid_t>& parents) {
    std::set<pid_t> children;
    std::error_code error;
    for (std::filesystem::directory_iterator it("/proc", error), end; !error && it != end;
         it.increment(error)) {
        // "PID (NAME) STATE PARENT ...", where the name may have any character.
        std::string status;
        std::getline(std::ifstream(it->path() / "stat"), status, '\0');
        pid_t pid = 0;
        pid_t parent = 0;
        char state = 0;
        if (std::istringstream(status) >> pid &&
            std::istringstream(status.substr(status.rfind(')') + 1)) >> state >> parent &&
            parents.contains(parent) && !parents.contains(pid))
            children.insert(pid);
    }
    return children;
}

}  // namespace

// All are stopped first, so that none starts another, or is orphaned before it has been found.
void kill_tree(pid_t root) {
    std::set<pid_t> stopped;
    for (std::set<pid_t> found{root}; !found.empty(); found = children_of(stopped)) {
        for (const pid_t pid : found) ::kill(pid, SIGSTOP);
        stopped.merge(found);
    }
    for (const pid_t pid : stopped) ::kill(pid, SIGKILL);
}

}  // namespace cudaprov
