#include "engine/apply.hpp"

#include "engine/disk_space.hpp"
#include "engine/fallbacks.hpp"
#include "engine/package_preview.hpp"
#include "engine/pending_checks.hpp"
#include "engine/write_access.hpp"
#include "os/file_contents.hpp"
#include "verify/applied_file.hpp"
#include "verify/file_checks.hpp"

namespace cudaprov {
namespace {

// Another command has changed what decides whether this environment becomes the default.
class PlanOutdated : public std::exception {};

// Another command saved env.yaml while this one asked or waited.
class FileOutdated : public std::exception {};

// A pipe can be read only once.
std::optional<std::string> content_of(const fs::path& file) {
    return is_file(file) ? try_read_file(file) : std::nullopt;
}

std::pair<std::string, bool> default_and_emptiness(const Home& home) {
    return {home.default_name(), has_only_drivers(home)};
}

void carry_out(Planning& planning, Plan& plan, Consent& consent, const VerifyOptions& verify,
               bool skips_checks, WriteAccess& access, Outcome& outcome) {
    const Inputs& inputs = planning.inputs();
    Services& services = planning.services();
    const auto adopt = [&](Plan next) {
        plan = std::move(next);
        consent.renew(plan);
    };
    planning.work_in(access.home());
    if (!inputs.spec.user_files().empty())
        access.while_released([&] { planning.download_user_files(); });
    // Another apply may have finished while this one asked or waited.
    adopt(planning.plan());
    SystemTransaction system(*services.system, planning.context(), outcome.done);
    // A change to the machine's packages keeps the lock, so that no other apply makes one too.
    bool may_release = true;
    const auto run_long_part = [&](const std::function<void()>& work) {
        if (!may_release || !outcome.done.empty() ||
            std::ranges::any_of(plan.steps, is_system_step))
            return work();
        const auto before = default_and_emptiness(inputs.home);
        access.while_released(work);
        if (default_and_emptiness(inputs.home) != before) throw PlanOutdated();
    };
    const auto execute_plan = [&] {
        // A plan that the packages have changed may need more room, or a driver.
        require_disk_space(inputs.home, plan.steps, services.frontend.progress());
        while (has_step<UpdatePackageLists>(plan.steps)) {
            system.prepare(plan);
            planning.trust_package_lists();
            adopt(planning.plan());
        }
        if (plan.steps.empty()) return;
        execute(plan,
                {services, planning.review(), planning.context(plan.tools), system, verify,
                 skips_checks, digest_of_file(inputs.document, inputs.spec), run_long_part,
                 consent.mok_password()},
                outcome);
    };
    try {
        with_fallbacks(planning, plan, execute_plan, adopt);
    } catch (const PlanOutdated&) {
        // The files are in the store by now, so this is soon done.
        may_release = outcome.rejected = false;
        adopt(planning.plan());
        with_fallbacks(planning, plan, execute_plan, adopt);
    }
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

Applied apply_file(Intent intent, const ApplySettings& settings, Services& services,
                   Outcome& outcome, const PendingEdit& edit) {
    const fs::path file = find_env_file(intent.file);
    const auto content = content_of(file);
    if (edit.text) intent.text = edit.text();
    const auto save_edit = [&] {
        if (edit.save && !outcome.rejected) edit.save();
    };
    Planning planning(intent, services);
    const Inputs& inputs = planning.inputs();
    VerifyOptions verify{VerifyOptions::Level::applying, intent.timeout};
    verify.for_other_host = planning.target().is_described;

    Plan plan = planning.first_plan();
    if (!plan.steps.empty()) require_root_for(inputs.home);
    Consent consent(services.frontend, settings.permissions);
    consent.obtain(plan);
    if (plan.steps.empty()) {
        save_edit();
    } else {
        // The edit is saved under this, so that whoever waits finds it.
        WriteAccess access(inputs.home, services.frontend.progress(), WriteAccess::For::fetching,
                           inputs.spec.name);
        if (content_of(file) != content) throw FileOutdated();
        try {
            carry_out(planning, plan, consent, verify, settings.skips_checks, access, outcome);
        } catch (const Error&) {
            if (has_step<BuildGeneration>(outcome.done)) save_edit();
            throw;
        }
        save_edit();
    }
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

}  // namespace

Plan preview(Intent intent, Services& services) {
    intent.goal = Goal::preview;
    const bool resolves = intent.resolves_packages;
    Planning planning(std::move(intent), services);
    Plan plan = planning.first_plan();
    if (resolves) preview_packages(planning, plan);
    if (plan.needs_consent_to_replace_driver()) {
        plan.warnings.push_back(
            fmt::format("Replacing {} takes `apply --replace-driver`, a `driver:` version, or a "
                        "yes at its own prompt.",
                        plan.replaced_driver));
    }
    if (has_step<EnrollKey>(plan.steps)) {
        plan.warnings.emplace_back(
            "Secure Boot is on. Enrolling a key for the driver takes `apply --enroll-mok`, or a "
            "yes at its own prompt, and someone at the machine's screen during the next boot.");
    }
    return plan;
}

Applied apply(Intent intent, const ApplySettings& settings, Services& services, Outcome& outcome,
              const PendingEdit& edit) {
    intent.goal = Goal::apply;
    while (true) {
        try {
            return apply_file(intent, settings, services, outcome, edit);
        } catch (const FileOutdated&) {
            services.frontend.progress().note(
                "The file has changed meanwhile, so it is read again.");
        }
    }
}

}  // namespace cudaprov
