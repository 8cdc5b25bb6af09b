#include "engine/workspace.hpp"

#include "engine/fetch.hpp"
#include "engine/toolchain.hpp"
#include "sources/pip_tools.hpp"

namespace cudaprov {

Workspace::Workspace(const Plan& its_plan, ClientContext its_context, SourceFactory factory,
                     Destination& its_destination, Generation its_draft, Review its_review)
    : plan(its_plan),
      context(std::move(its_context)),
      source_for(std::move(factory)),
      destination(its_destination),
      draft(std::move(its_draft)),
      review(std::move(its_review)),
      clients(context, plan,
              [this] { return plan.stack.python ? draft_python(*this) : client_python(context); }),
      supply(clients,
             [this](const fs::path& folder, const Strings& requirements) {
                 return make_toolchain(*this, folder, requirements);
             }),
      findings(plan.generation.lock.findings) {
    Artifacts listed;
    for (const auto& file : plan.files()) {
        if (plan.stack.component(file.component) != nullptr) {
            cuda_files.push_back(file);
        } else {
            listed.push_back(file.pinned.value());
        }
    }
    // The steps share the packages between them, and a new lock keeps the old one's order.
    for (const auto& file : plan.pins.files) {
        if (has(listed, file)) pinned[file.component].push_back(file);
    }
}

Lock Workspace::lock() const {
    Lock lock = plan.generation.lock;
    for (const auto& file : cuda_files) {
        if (file.pinned) lock.files.push_back(*file.pinned);
    }
    Components others{Component::gcc};
    if (plan.stack.source_build) others.push_back(plan.stack.source_build->framework);
    append(others, {Component::python, Component::packages});
    for (const auto& component : others) {
        if (pinned.contains(component)) append(lock.files, pinned.at(component));
    }
    // Until they are fetched, the extensions of locked packages are taken to be the locked ones.
    const bool keeps_extensions = supply.extension_files().empty() && !packages_are_resolved &&
                                  !plan.stack.findings.extensions.empty();
    append(lock.files, keeps_extensions ? plan.pins.extensions : supply.extension_files());
    lock.findings = findings;
    return lock;
}

void Workspace::with_repinning(const std::function<void()>& stages) {
    std::set<Component> repinned;
    while (true) {
        try {
            return stages();
        } catch (const PinnedFilesUnavailable& failure) {
            if (!repinned.insert(failure.component()).second) throw;
            pinned.erase(failure.component());
            for (auto& file : cuda_files) {
                if (file.component == failure.component()) file.pinned.reset();
            }
        }
    }
}

}  // namespace cudaprov
