#pragma once

#include <map>

#include "model/requirement.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {

// Which installed packages require which. Markers are not evaluated, and an extra counts only
// when another package asks for it.
class Dependents {
public:
    explicit Dependents(const std::vector<InstalledPackage>& packages);

    // Each line for that package, with `needed_by` set.
    [[nodiscard]] std::vector<Requirement> of(const std::string& name) const;
    // The packages that accept no version that `wanted` allows.
    [[nodiscard]] Strings in_conflict_with(const Requirement& wanted) const;

private:
    std::map<std::string, std::vector<Requirement>> m_lines;
};

}  // namespace cudaprov
