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

std::vector<PackageChange> changes_to(const Plan& plan, const Artifacts& packages) {
    std::map<std::string, PackageChange> all;
    for (const auto& file : packages) all[file.name] = {file.name, file.version, {}};
    if (const Generation* current = plan.current()) {
        for (const auto& file : current->lock.files_of(Component::packages)) {
            all[file.name].name = file.name;
            all[file.name].previous = file.version;
        }
    }
    std::vector<PackageChange> changes;
    for (const auto& [name, change] : all) {
        if (change.version != change.previous) changes.push_back(change);
    }
    return changes;
}

}  // namespace cudaprov
