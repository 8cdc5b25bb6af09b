#include "cli/commands.hpp"
#include "cli/fallbacks.hpp"
#include "cli/interruption.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/progress_display.hpp"
#include "cli/render.hpp"
#include "engine/apply.hpp"
#include "engine/disk_space.hpp"
#include "engine/write_access.hpp"
#include "host/probe.hpp"
#include "store/generation_users.hpp"
#include "verify/applied_file.hpp"
#include "verify/failed_checks.hpp"
#include "verify/file_checks.hpp"

namespace cudaprov {
namespace {

void show(const Planned& planned, const Stream& stream) {
    print_plan(stream, planned.request, planned.state.home, planned.plan);
    for (const auto& warning : planned.plan.warnings) print_warning(warning);
}

// What the user agrees to: the versions, and what is taken away.
Strings terms_of(const Plan& plan) {
    Strings terms{summary_of(plan.stack.versions())};
    for (const auto& action : plan.actions) {
        if (action.kind == Action::Kind::drop || action.kind == Action::Kind::unlink) {
            terms.push_back(action.component + action.path.string());
        }
        if (action.kind == Action::Kind::apt_source) terms.push_back(action.detail);
        for (const auto& change : action.changes)
            terms.push_back(change.name + " " + change.version);
    }
    return terms;
}

class ApplyCommand {
public:
    explicit ApplyCommand(const Options& options)
        : m_options(options), m_planning(options), m_planned(m_planning.first_plan()) {}

    int run() {
        if (!m_planned.plan.actions.empty()) require_root_for(m_planning.home());
        agree();
        Applied applied;
        if (!m_planned.plan.actions.empty()) {
            const WriteAccess access(m_planning.home(), m_progress);
            const ClientContext context = m_planning.context(m_progress);
            m_planning.settle_own_files(context);
            // Another apply may have finished while this one asked or waited.
            adopt(m_planning.plan());
            require_disk_space(m_planning.home(), m_planned.plan.actions, m_progress);
            SystemChanges system(context);
            Actions prepared;
            while (m_planned.plan.has(Action::Kind::apt_update)) {
                append(prepared, system.prepare(m_planned.plan));
                m_planning.trust_apt();
                adopt(m_planning.plan());
            }
            applied = carry_out_with_fallbacks(context, system);
            m_planned.plan.actions.insert(m_planned.plan.actions.begin(), prepared.begin(),
                                          prepared.end());
        }
        if (m_planned.plan.actions.empty())
            clear_stale_files(m_planning.home(), m_planned.request.spec.name, m_progress);
        if (!applied.lock_problem.empty()) note_unsaved_lock(applied.lock_problem);
        if (!applied.rejected) settle_environment(applied);
        return report(applied);
    }

private:
    void agree() {
        const Plan& plan = m_planned.plan;
        if (m_options.locked) {
            require_locked_stack(m_planned.request.spec, plan.stack, m_planned.request.lock);
        }
        if (!m_options.json || !m_options.yes) show(m_planned, m_options.json ? err() : out());
        if (!plan.blockers.empty())
            throw Error(plan.blockers[0].id, plan.blockers[0].message, plan.blockers[0].fix);
        if (plan.actions.empty()) return;
        if (!m_options.json) out().line();
        agree_to_replace_driver();
        if (m_options.yes) return;
        if (!can_ask()) {
            throw InputError("confirmation-needed",
                             "there is no terminal to ask on, so nothing was changed",
                             "Pass --yes to accept the plan and the licences that it lists.");
        }
        if (!confirm("Apply these changes, and accept the licences listed?")) {
            throw Error("declined", "nothing was changed");
        }
    }

    void agree_to_replace_driver() {
        const Request& request = m_planned.request;
        if (m_planned.plan.replaced_driver.empty() || m_may_replace_driver ||
            !request.spec.driver.range.is_any())
            return;
        const std::string change =
            fmt::format("{} with {} ({} modules)", m_planned.plan.replaced_driver,
                        m_planned.plan.stack.driver.version, m_planned.plan.stack.driver.modules);
        if (m_options.yes || !can_ask()) {
            throw InputError(
                "replace-driver-needed",
                fmt::format("this would replace {}, so nothing was changed", change),
                fmt::format(
                    "Pass --replace-driver, or write `driver: \"{}\"` in the file. With `driver: "
                    "keep`, the versions are chosen to suit the driver that is here.",
                    m_planned.plan.stack.driver.version));
        }
        m_may_replace_driver = confirm(
            fmt::format("Replace {}? The GPU cannot be used from then until a reboot.", change));
        if (!m_may_replace_driver) throw Error("declined", "nothing was changed");
    }

    void adopt(Planned next) {
        const bool same =
            terms_of(next.plan) == terms_of(m_planned.plan) && next.plan.blockers.empty();
        m_planned = std::move(next);
        if (same) return;
        m_progress.note("The plan has changed.");
        agree();
    }

    void warn(const std::string& warning) {
        m_planned.plan.warnings.push_back(warning);
        print_warning(warning);
    }

    void note_unsaved_lock(const std::string& problem) {
        std::erase_if(m_planned.plan.actions,
                      [](const Action& action) { return action.kind == Action::Kind::write_lock; });
        warn(fmt::format("The lock was not saved: {}.", problem));
    }

    [[nodiscard]] VerifyOptions verify_options() const {
        VerifyOptions options{VerifyOptions::Level::applying,
                              std::chrono::seconds(m_options.timeout)};
        options.for_other_host = !m_options.host_file.empty();
        return options;
    }

    [[nodiscard]] std::string file_digest() const {
        return digest_of_file(m_planning.document(), m_planned.request.spec);
    }

    // Anyone may apply what needs no change, but only its owner keeps the environment's records.
    void record(const Environment& environment, const std::function<void()>& write) {
        if (::access(environment.generation().folder.c_str(), W_OK) != 0 ||
            (environment.home.scope == Scope::system && !is_root()))
            return;
        const WriteAccess access(environment.home, m_progress, WriteAccess::For::rearranging);
        if (is_complete(environment.generation().folder)) write();
    }

    // What is due even with nothing to change: taking the file and the cards as they now are, and
    // the checks that failed or that a reboot put off.
    void settle_environment(Applied& applied) {
        const auto environment = read_environment(m_planning.home(), m_planned.request.spec.name);
        if (!environment || !environment->current) return;
        const Generation& generation = *environment->current;
        if (file_differs(*environment, m_planning.manifest()))
            record(*environment, [&] { record_file(generation, file_digest()); });
        if (!applied.reboot.empty()) return;
        const Host machine = probe_host(m_planning.manifest());
        const auto time_limit = verify_options().time_limit;
        const Strings lost = gpus_lost_since_apply(*environment, machine, time_limit);
        const bool is_pending =
            !m_options.no_verify &&
            (path_taken(environment->pending_checks()) || !read_failed_checks(generation).empty());
        if (lost.empty() && !is_pending) return;
        record(*environment, [&] {
            remember_machine(generation, machine, time_limit);
            if (lost.empty()) return;
            warn(fmt::format("This machine no longer has the {}. `verify` will not miss it again.",
                             join_words(lost)));
        });
        if (!m_options.no_verify) run_pending_checks(*environment, machine, applied);
    }

    void run_pending_checks(const Environment& environment, const Host& machine, Applied& applied) {
        const Generation& generation = environment.generation();
        if (applied.checks.empty()) {
            const auto in_use = hold_generation(generation);
            const ProgressStep step(m_progress, "Running the checks that are due");
            applied.checks =
                verify_environment(environment, m_planning.manifest(), machine, verify_options());
        }
        // With no card left, there is nothing for a failure to wait for.
        const bool has_no_gpu =
            std::ranges::count(applied.checks, "no-nvidia-gpu", &Check::cause) > 0;
        const Strings failed =
            still_failed(has_no_gpu ? Strings() : read_failed_checks(generation), applied.checks);
        const auto kernel = std::ranges::find(applied.checks, "kernel", &Check::id);
        record(environment, [&] {
            write_failed_checks(generation, failed);
            if (kernel->status == Status::pass) fs::remove(environment.pending_checks());
        });
        if (!failed.empty() && count_of(applied.checks, Status::fail) == 0) {
            warn(
                fmt::format("These checks failed before, and could not run now: {}. The next apply "
                            "tries them again.",
                            join(failed, ", ")));
        }
    }

    Applied carry_out_with_fallbacks(const ClientContext& context, SystemChanges& system) {
        ApplyOptions options{std::nullopt, m_options.locked, file_digest()};
        if (!m_options.no_verify) options.verify = verify_options();
        const Host machine = probe_host(m_planning.manifest());
        Applied applied;
        const auto work = [&] {
            if (m_planned.plan.actions.empty()) return;

            applied = carry_out({m_planned.request, m_planned.state, m_planned.plan, context},
                                machine, system, options);
        };
        with_fallbacks(m_planning, m_planned, m_progress, m_options.locked, work,
                       [&](Planned next) { adopt(std::move(next)); });
        return applied;
    }

    [[nodiscard]] std::optional<Error> failure_of(const Applied& applied) const {
        if (applied.rejected) {
            return Error(
                "verification-failed",
                m_planned.state.environment
                    ? "the new generation failed its checks, so the old one stays"
                    : "the new environment failed its checks, so it was not installed",
                "The downloads are kept for the next try. --no-verify installs it anyway.");
        }
        if (count_of(applied.checks, Status::fail) == 0) return std::nullopt;
        return Error("check-failed",
                     "the environment is installed, but a check of this machine failed",
                     "Mend that, and apply again: every apply checks until it passes.");
    }

    int report(Applied& applied) const {
        const auto environment = read_environment(m_planning.home(), m_planned.request.spec.name);
        const bool verified = !applied.checks.empty();
        if (m_planned.plan.actions.empty() && environment && !m_options.no_verify && !verified) {
            applied.checks = {check_files(m_planned.state.health, environment->apply_command())};
        }
        const auto failure = failure_of(applied);
        if (m_options.json) {
            Json json = plan_json(m_planned.request, m_planning.home(), m_planned.plan);
            json["prefix"] = environment && environment->current
                                 ? Json(environment->current->prefix().string())
                                 : Json();
            json["changed"] = applied.changed;
            json["reboot"] = text_or_null(applied.reboot);
            json["checks"] = checks_json(applied.checks);
            print_json(json, failure ? &*failure : nullptr);
        } else {
            if (verified) {
                out().line();
                print_checks(out(), applied.checks);
            }
            if (environment && !applied.rejected) print_outcome(*environment, applied);
        }
        if (failure) print_error(*failure);
        if (!applied.reboot.empty()) {
            print_warning(
                fmt::format("A reboot is needed: {}. The GPU has not been checked. Reboot when it "
                            "suits you, and run the same apply again.",
                            applied.reboot));
        }
        if (failure) return k_exit_failed;
        return applied.reboot.empty() ? k_exit_done : k_exit_reboot;
    }

    void print_outcome(const Environment& environment, const Applied& applied) const {
        out().line();
        if (!applied.changed) {
            out().line(
                fmt::format("No changes. {} {}.", environment.name,
                            applied.reboot.empty() ? "is up to date" : "waits for a reboot"));
            return;
        }
        const Generation& generation = environment.generation();
        out().line(out().paint(Colour::green, "Applied. ") +
                   fmt::format("{} is at generation {}.", environment.name, generation.number()));
        print_table(out(), {{{"Run in it:"},
                             {fmt::format("cudaprov run {} -- {}", environment.name,
                                          generation.has_python() ? "python" : "COMMAND")}},
                            {{"Or in this shell:"},
                             {fmt::format("eval \"$(cudaprov env {})\"", environment.name)}}});
        print_manual_steps(out(), m_planned.plan.manual_steps);
    }

    const Options& m_options;
    Planning m_planning;
    Planned m_planned;
    ProgressDisplay m_progress;
    bool m_may_replace_driver = m_options.replace_driver;
};

}  // namespace

int command_apply(const Options& options) {
    report_interruptions(options.json);
    return ApplyCommand(options).run();
}

}  // namespace cudaprov
