#pragma once

#include "resolve/request.hpp"
#include "resolve/rules.hpp"

namespace cudaprov {

// Reports violations as errors, or as warnings if the file waives them.
class RuleChecker {
public:
    RuleChecker(const Request& request, const Manifest& manifest)
        : m_request(request), m_manifest(manifest) {}

    [[nodiscard]] bool waives(const std::string& id) const { return has(m_request.spec.allow, id); }

    // Returns the first of `violations`, or else of the known failures, that is not waived.
    MaybeViolation check(const Violations& violations, PartialStack& partial) const;
    MaybeViolation check(const MaybeViolation& violation, PartialStack& partial) const {
        return check(violation ? Violations{*violation} : Violations{}, partial);
    }

private:
    const Request& m_request;
    const Manifest& m_manifest;
};

}  // namespace cudaprov
