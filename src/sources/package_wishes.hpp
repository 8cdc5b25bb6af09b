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
    // The versions of the project's own lock, which are kept for as long as they fit.
    std::vector<Requirement> locked;
    Strings overrides;  // they take the place of whatever else is asked of their packages
    std::vector<PackageIndex> own_indexes;  // that alone serve some packages

    [[nodiscard]] bool has_trees() const;
    // The line whose --hash options rule the file out; null when none does.
    [[nodiscard]] const Requirement* refusing_hashes(const Artifact& file) const;
    // Throws Error for such a file, and for one that the project's lock has from elsewhere.
    void require_hash(const Artifact& file) const;

private:
    [[nodiscard]] bool is_asked_for(const std::string& name) const;
    // Whatever depends on it does without, unless it is asked for by name.
    void leave_out(const std::string& name);
    void make_room_for_fork(const Stack& stack, const FrameworkComponent& framework,
                            const Fork& fork);
    void take_settings(const Plan& plan);

    std::vector<Requirement> m_locked_files;  // with their versions and hashes
    std::map<std::string, Requirement> m_not_on_index;
};

}  // namespace cudaprov
