#include "os/process_tree.hpp"

#include <csignal>
#include <set>

#include "base/error.hpp"
#include "os/process_info.hpp"

namespace cudaprov {
namespace {

// Leaves out the children that are among `parents` themselves.
std::set<ProcessId> children_of(const std::set<ProcessId>& parents) try {
    std::set<ProcessId> children;
    for (const ProcessId pid : list_processes()) {
        const auto parent = parent_process(pid);
        if (parent && parents.contains(*parent) && !parents.contains(pid)) children.insert(pid);
    }
    return children;
} catch (const Error&) {
    // The processes that are already stopped must still be killed.
    return {};
}

}  // namespace

// All are stopped first, so that none starts another, or is orphaned before it has been found.
void kill_tree(ProcessId root) {
    std::set<ProcessId> stopped;
    for (std::set<ProcessId> found{root}; !found.empty(); found = children_of(stopped)) {
        for (const ProcessId pid : found) ::kill(pid, SIGSTOP);
        stopped.merge(found);
    }
    for (const ProcessId pid : stopped) ::kill(pid, SIGKILL);
}

}  // namespace cudaprov
