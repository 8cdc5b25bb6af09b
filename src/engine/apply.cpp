#include "engine/apply.hpp"

#include "engine/disk_space.hpp"
#include "engine/fallbacks.hpp"
#include "engine/pending_checks.hpp"
#include "engine/write_access.hpp"
#include "verify/applied_file.hpp"
#include "verify/file_checks.hpp"

namespace cudaprov {
namespace {

void carry_out(Planning& planning, Plan& plan, Consent& consent, const VerifyOptions& verify,
               bool skips_checks, Outcome& outcome) {
    const Inputs& inputs = planning.inputs();
    Services& services = planning.services();
    const auto adopt = [&](Plan next) {
        plan = std::move(next);
        consent.renew(plan);
    };
    const WriteAccess access(inputs.home, services.frontend.progress());
    planning.download_user_files();
    // Another apply may have finished while this one asked or waited.
    adopt(planning.plan());
    require_disk_space(inputs.home, plan.steps, services.frontend.progress());
    SystemTransaction system(*services.system, planning.context(), outcome.done);
    while (has_step<UpdatePackageLists>(plan.steps)) {
        system.prepare(plan);
        planning.trust_package_lists();
        adopt(planning.plan());
    }
    const auto execute_plan = [&] {
        if (plan.steps.empty()) return;
        execute(plan,
                {services, inputs.manifest, planning.context(plan.tools), system, verify,
                 skips_checks, digest_of_file(inputs.document, inputs.spec)},
                outcome);
    };
    with_fallbacks(planning, plan, execute_plan, adopt);
}

std::optional<Error> failure_of_apply(const Plan& plan, const Outcome& outcome) {
    if (outcome.rejected) {
        return Error("verification-failed",
                     plan.is_new ? "the new environment failed its checks, so it was not installed"
                                 : "the new generation failed its checks, so the old one stays",
                     "The downloads are kept for the next try. --no-verify installs it anyway.");
    }
    if (count_of(outcome.checks, Status::fail) == 0) return std::nullopt;
    return Error("check-failed", "the environment is installed, but a check of this machine failed",
                 "Fix that, and apply again: every apply checks until it passes.");
}

}  // namespace

Plan preview(Intent intent, Services& services) {
    intent.goal = Goal::preview;
    Plan plan = Planning(std::move(intent), services).first_plan();
    if (plan.needs_consent_to_replace_driver()) {
        plan.warnings.push_back(
            fmt::format("Replacing {} takes `apply --replace-driver`, a `driver:` version, or a "
                        "yes at its own prompt.",
                        plan.replaced_driver));
    }
    return plan;
}

Applied apply(Intent intent, const ApplySettings& settings, Services& services, Outcome& outcome) {
    intent.goal = Goal::apply;
    Planning planning(intent, services);
    const Inputs& inputs = planning.inputs();
    VerifyOptions verify{VerifyOptions::Level::applying, intent.timeout};
    verify.for_other_host = planning.target().is_described;

    Plan plan = planning.first_plan();
    if (!plan.steps.empty()) require_root_for(inputs.home);
    Consent consent(services.frontend, settings.permissions);
    consent.obtain(plan);
    if (!plan.steps.empty())
        carry_out(planning, plan, consent, verify, settings.skips_checks, outcome);
    if (plan.steps.empty())
        clear_stale_files(inputs.home, inputs.spec.name, services.frontend.progress());

    auto environment = read_environment(inputs.home, inputs.spec.name);
    if (!outcome.rejected && environment && environment->current)
        catch_up(*environment, inputs, services, verify, settings.skips_checks, outcome);
    for (const auto& warning : outcome.warnings) services.frontend.warn(warning);
    append(plan.warnings, outcome.warnings);
    const bool ran_checks = !outcome.checks.empty();
    if (plan.steps.empty() && environment && !settings.skips_checks && !ran_checks)
        outcome.checks = {check_files(plan.health, environment->apply_command())};
    auto failure = failure_of_apply(plan, outcome);
    return {std::move(plan), std::move(environment), ran_checks, std::move(failure)};
}

}  // namespace cudaprov
