#pragma once

#include "resolve/request.hpp"
#include "resolve/rules.hpp"

namespace cudaprov {

// Turns broken rules into a refusal, or into warnings where the file waives them.
class RuleChecker {
public:
    RuleChecker(const Request& request, const Manifest& manifest)
        : m_request(request), m_manifest(manifest) {}

    [[nodiscard]] bool waives(const std::string& id) const { return has(m_request.spec.allow, id); }

    // The first of `violations`, and then of the manifest's known failures, that is not waived.
    MaybeViolation check(const Violations& violations, PartialStack& partial) const;
    MaybeViolation check(const MaybeViolation& violation, PartialStack& partial) const {
        return check(violation ? Violations{*violation} : Violations{}, partial);
    }

private:
    const Request& m_request;
    const Manifest& m_manifest;
};

}  // namespace cudaprov
