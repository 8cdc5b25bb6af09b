#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// One build of one release of a framework.
struct Release {
    const FrameworkBuild* build;
    Version version;
};

// Returns the releases that the constraint allows, newest first, each as its builds in order of
// preference.
std::vector<std::vector<Release>> releases_for(const Request& request, const Manifest& manifest,
                                               const FrameworkConstraint& constraint);

Member member_of(const Request& request, const Manifest& manifest,
                 const FrameworkConstraint& constraint, const Release& release);

}  // namespace cudaprov
