#pragma once

#include "plan/plan.hpp"
#include "sources/package_line.hpp"

namespace cudaprov {

// All that a plan asks of its Python packages.
struct PackageWishes {
    explicit PackageWishes(const Plan& plan);

    std::vector<PackageLine> lines;  // the frameworks', which have no position, and the user's
    std::vector<PackageLine> constraints;  // the user's
    std::vector<Requirement> options;      // of the requirements files, but for -e
    // What the manifest holds pip and the frameworks' dependencies to.
    Strings bounds;
    // These are pages and not an index, so that only a publisher's own packages come from there.
    Strings pages;

    [[nodiscard]] bool has_trees() const;
    // The line whose --hash options rule the file out; null when none does.
    [[nodiscard]] const Requirement* refusing_hashes(const Artifact& file) const;
    // Throws Error for such a file.
    void require_hash(const Artifact& file) const;
};

}  // namespace cudaprov
