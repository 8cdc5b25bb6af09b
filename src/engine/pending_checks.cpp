#include "engine/pending_checks.hpp"

#include "engine/write_access.hpp"
#include "os/file_access.hpp"
#include "store/generation_users.hpp"
#include "verify/applied_file.hpp"
#include "verify/failed_checks.hpp"

namespace cudaprov {
namespace {

// Anyone may apply what needs no change, but only its owner keeps the environment's records.
void update_records(const Environment& environment, Progress& progress,
                    const std::function<void()>& write) {
    if (!can_write(environment.generation().folder) ||
        (environment.home.scope == Scope::system && !is_root()))
        return;
    const WriteAccess access(environment.home, progress, WriteAccess::For::rearranging);
    if (is_complete(environment.generation().folder)) write();
}

void record_check_results(const Environment& environment, Progress& progress, Outcome& outcome) {
    const Generation& generation = environment.generation();
    const Checks& checks = outcome.checks;
    // With no card left, there is nothing for a failure to wait for.
    const bool has_no_gpu = std::ranges::count(checks, "no-nvidia-gpu", &Check::cause) > 0;
    const Strings failed =
        still_failed(has_no_gpu ? Strings() : read_failed_checks(generation), checks);
    const bool kernel_ran = std::ranges::any_of(checks, [](const Check& check) {
        return check.id == "kernel" && check.status == Status::pass;
    });
    update_records(environment, progress, [&] {
        write_failed_checks(generation, failed);
        if (kernel_ran) fs::remove(environment.pending_checks());
    });
    if (failed.empty() || count_of(checks, Status::fail) > 0) return;
    outcome.warnings.push_back(fmt::format(
        "These checks failed before, and could not run now: {}. The next apply tries them again.",
        join(failed, ", ")));
}

}  // namespace

void catch_up(const Environment& environment, const Inputs& inputs, Services& services,
              const VerifyOptions& verify, bool skips_checks, Outcome& outcome) {
    const Generation& generation = environment.generation();
    Progress& progress = services.frontend.progress();
    Machine& machine = *services.machine;
    if (file_differs(environment, inputs.manifest)) {
        update_records(environment, progress, [&] {
            record_file(generation, digest_of_file(inputs.document, inputs.spec));
        });
    }
    if (!outcome.reboot.empty()) return;
    const Host host = machine.probe(inputs.manifest);
    const Strings lost = machine.lost_gpus(environment, host, verify.time_limit);
    const bool is_pending = !skips_checks && (path_taken(environment.pending_checks()) ||
                                              !read_failed_checks(generation).empty());
    if (lost.empty() && !is_pending) return;
    update_records(environment, progress, [&] {
        machine.remember(generation, host, verify.time_limit);
        if (lost.empty()) return;
        outcome.warnings.push_back(
            fmt::format("This machine no longer has the {}. `verify` will not miss it again.",
                        join_words(lost)));
    });
    if (skips_checks) return;
    if (outcome.checks.empty()) {
        const auto in_use = hold_generation(generation);
        const ProgressStep step(progress, "Running the checks that are due");
        outcome.checks = machine.verify_current(environment, inputs.manifest, host, verify);
    }
    record_check_results(environment, progress, outcome);
}

}  // namespace cudaprov
