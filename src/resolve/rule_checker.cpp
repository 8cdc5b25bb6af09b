#include "resolve/rule_checker.hpp"

#include "resolve/known_failures.hpp"

namespace cudaprov {

MaybeViolation RuleChecker::check(const Violations& violations, PartialStack& partial) const {
    Violations all = violations;
    Strings& warnings = partial.stack.warnings;
    for (const auto& bad : m_manifest.known_bad) {
        if (!holds(bad.when, partial)) continue;
        if (bad.warning_only) {
            add_once(warnings, bad.says + " " + bad.symptom);
            if (!waives(bad.id)) partial.warned_by = &bad;
        } else {
            all.push_back(known_failure(bad, partial));
        }
    }
    for (const auto& violation : all) {
        if (!waives(violation.id)) return violation;
        add_once(warnings, fmt::format("Waived by `allow: [{}]`: {}. {}", violation.id,
                                       violation.brief, violation.symptom));
    }
    return std::nullopt;
}

}  // namespace cudaprov
