#include "engine/consent.hpp"

namespace cudaprov {
namespace {

// The versions, the new package sources, and whatever is taken away.
Strings terms_of(const Plan& plan) {
    Strings terms{summary_of(plan.stack.versions())};
    const Overloaded add_terms{[&](const Drop& step) { terms.push_back(step.name); },
                               [&](const Unlink& step) { terms.push_back(step.path.string()); },
                               [&](const EnableComponents& step) { terms.push_back(step.detail); },
                               [&](const AddRepository& step) { terms.push_back(step.detail); },
                               [&](const PinBranch& step) { terms.push_back(step.detail); },
                               [](const auto&) {}};
    for (const auto& step : plan.steps) {
        std::visit(add_terms, step);
        for (const auto& change : package_changes_of(step))
            terms.push_back(change.name + " " + change.version);
    }
    return terms;
}

}  // namespace

void Consent::obtain(const Plan& plan) {
    m_terms = terms_of(plan);
    m_frontend.show(plan);
    require_no_blocker(plan);
    if (plan.steps.empty()) return;
    obtain_for_driver(plan);
    if (m_permissions.accepts_plan) return;
    if (!m_frontend.can_ask()) {
        throw InputError("confirmation-needed",
                         "there is no terminal to ask on, so nothing was changed",
                         "Pass --yes to accept the plan and the licences that it lists.");
    }
    require_consent(m_frontend, "Apply these changes, and accept the licences listed?");
}

void Consent::renew(const Plan& plan) {
    if (terms_of(plan) == m_terms && plan.blockers.empty()) return;
    m_frontend.progress().note("The plan has changed.");
    obtain(plan);
}

void Consent::obtain_for_driver(const Plan& plan) {
    if (!plan.needs_consent_to_replace_driver() || m_permissions.may_replace_driver) return;
    const DriverComponent& driver = plan.stack.driver;
    const std::string change = fmt::format("{} with {} ({} modules)", plan.replaced_driver,
                                           driver.version, driver.modules);
    if (m_permissions.accepts_plan || !m_frontend.can_ask()) {
        throw InputError(
            "replace-driver-needed",
            fmt::format("this would replace {}, so nothing was changed", change),
            fmt::format(
                "Pass --replace-driver, or write `driver: \"{}\"` in the file. With `driver: "
                "keep`, the versions are chosen to suit the driver that is here.",
                driver.version));
    }
    require_consent(
        m_frontend,
        fmt::format("Replace {}? The GPU cannot be used from then until a reboot.", change));
    m_permissions.may_replace_driver = true;
}

}  // namespace cudaprov
