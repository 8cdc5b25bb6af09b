#pragma once

#include "engine/planning.hpp"
#include "engine/workspace.hpp"
#include "engine/write_access.hpp"

namespace cudaprov {

struct Locked {
    Plan plan;
    Lock lock;
    bool changed = false;
};

// Plans, pins and writes the lock. It installs nothing.
Locked write_lock(Intent intent, Services& services);

WriteAccess access_for_fetching(const Planning& planning);

// Plans again, and runs `stages` in a workspace whose draft is thrown away. Returns the plan that
// they followed. The planning works in the slot of such an access.
Plan run_without_installing(Planning& planning, Destination& destination,
                            const std::function<void(Workspace&)>& stages);

}  // namespace cudaprov
