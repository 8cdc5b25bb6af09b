#pragma once

#include <set>

#include "plan/plan.hpp"
#include "sources/fetched.hpp"
#include "sources/source.hpp"

namespace cudaprov {

// What pinning and fetching one plan have learnt and brought so far.
struct Workspace {
    // `draft` is the generation in whose folder pip gets a venv, should it be needed.
    Workspace(const Plan& its_plan, ClientContext its_context, SourceFactory factory,
              Destination& its_destination, Generation its_draft);

    const Plan& plan;
    ClientContext context;
    SourceFactory source_for;
    Destination& destination;
    Generation draft;

    PlannedFiles cuda_files;
    // The files of conda's Python and gcc, of a built wheel and of the Python packages.
    std::map<Component, Artifacts> pinned;
    Fetched fetched;

    // All that is pinned, in the order in which a lock lists it.
    [[nodiscard]] Lock lock() const;

    // Runs `stages`. When the lock's files of a component are gone, it drops their pins, so that
    // the component is pinned anew, and runs `stages` again.
    void with_repinning(const std::function<void()>& stages);
};

}  // namespace cudaprov
