#pragma once

#include <set>

#include "plan/plan.hpp"
#include "sources/fetched.hpp"
#include "sources/package_supply.hpp"
#include "sources/source.hpp"

namespace cudaprov {

// Resolves again with what has been observed, and returns that stack's findings. Throws
// StackOutdated when it is another stack, and NoStack when there is none.
using Reconsider = std::function<Findings(const Observed&, const Stack&)>;

// How the packages get their say in the stack.
struct Review {
    const Manifest& manifest;
    Reconsider reconsider;
};

// What pinning and fetching one plan have learnt and brought so far.
struct Workspace {
    // `draft` is the generation in whose folder the clients get a venv, should they need one.
    Workspace(const Plan& its_plan, ClientContext its_context, SourceFactory factory,
              Destination& its_destination, Generation its_draft, Review its_review);

    const Plan& plan;
    ClientContext context;
    SourceFactory source_for;
    Destination& destination;
    Generation draft;
    Review review;
    PythonClients clients;
    PackageSupply supply;

    PlannedFiles cuda_files;
    // The files of conda's Python and gcc, of a built wheel and of the Python packages.
    std::map<Component, Artifacts> pinned;
    bool packages_are_resolved = false;  // here and now, and not taken from a lock
    Fetched fetched;
    std::optional<Findings> findings;

    // All that is pinned, in the order in which a lock lists it.
    [[nodiscard]] Lock lock() const;

    // Runs `stages`. When the lock's files of a component are gone, it drops their pins, so that
    // the component is pinned anew, and runs `stages` again.
    void with_repinning(const std::function<void()>& stages);
};

}  // namespace cudaprov
