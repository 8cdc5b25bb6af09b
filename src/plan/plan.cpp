#include "plan/plan.hpp"

namespace cudaprov {

PlannedFiles Plan::files() const {
    PlannedFiles files;
    for (const auto& step : steps) {
        if (const auto* install = std::get_if<Install>(&step)) append(files, install->files);
        if (const auto* repair = std::get_if<Repair>(&step)) append(files, repair->files);
    }
    return files;
}

void require_no_blocker(const Plan& plan) {
    for (const auto& [message, fix, id] : plan.blockers) throw Error(id, message, fix);
}

}  // namespace cudaprov
