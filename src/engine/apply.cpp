#include "engine/apply.hpp"

#include <ctime>

#include "engine/builder.hpp"
#include "engine/changes.hpp"
#include "engine/recovery.hpp"
#include "host/boot_facts.hpp"
#include "host/probe.hpp"
#include "verify/applied_file.hpp"
#include "verify/failed_checks.hpp"

namespace cudaprov {
namespace {

using Kind = Action::Kind;

[[noreturn]] void throw_not_locked(const Spec& spec, const std::string& difference) {
    throw Error("lock-differs",
                fmt::format("--locked: {} {}", spec.lock_file().string(), difference),
                "Apply without --locked to bring the lock up to date.");
}

void require_locked_files(const Job& job, const Lock& built) {
    const Lock locked = job.request.lock.value_or(Lock());
    for (const auto& file : built.files) {
        if (!has(locked.files, file)) throw_not_locked(job.spec(), "does not have " + file.file);
    }
    for (const auto& file : locked.files) {
        if (!has(built.files, file))
            throw_not_locked(job.spec(), "has " + file.file + ", which would not be installed");
    }
}

class Applier {
public:
    Applier(const Job& job, const Host& machine, SystemChanges& system, const ApplyOptions& options)
        : m_job(job),
          m_machine(machine),
          m_system(system),
          m_options(options),
          m_environment{job.home(), job.spec().name, job.spec().file, job.spec().venv_link, {}} {}

    Applied run() {
        m_system.install_tools(m_job.plan);
        if (m_job.plan.has(Kind::create_generation)) {
            try {
                replace_generation();
            } catch (...) {
                clear_up();
                throw;
            }
            clear_up();
            return m_result;
        }
        const Generation& current = *m_job.state.current();
        const bool repairs = m_job.plan.has(Kind::repair);
        if (repairs) repair_generation(m_job, current);
        m_result.reboot = m_system.install_driver(m_job.plan, m_machine);
        refuse_a_second_reboot();
        finish(current, [] {});
        m_result.changed = std::ranges::any_of(m_job.plan.actions, [&](const Action& action) {
            if (action.kind == Kind::write_lock) return m_result.lock_problem.empty();
            return action.kind != Kind::load_driver || m_result.reboot.empty();
        });
        const bool other_gpus =
            std::ranges::count(m_job.plan.actions, current.record(), &Action::path) > 0;
        if (repairs || other_gpus || m_job.plan.has(Kind::load_driver)) {
            remember(current);
            verify(read_generation(current.folder).value_or(current));
            note_failures(current);
        }
        return m_result;
    }

private:
    // Deletes the new generation unless it is current, which only the disk can say after an error.
    void clear_up() const try { recover(m_job.home()); } catch (const std::exception&) {
        // The next run tries again.
    }

    // A script that reboots on exit 4 would never end.
    void refuse_a_second_reboot() const {
        const auto pending = read_pending_checks(m_environment);
        if (m_result.reboot.empty() || m_job.plan.has(Kind::apt_install) || !pending ||
            pending->boot.empty() || pending->boot == boot_id())
            return;
        throw Error("driver-not-loaded",
                    "the reboot did not bring the new driver: " + m_result.reboot,
                    "`cudaprov doctor` and `sudo dmesg | cudaprov doctor --log -` say why.");
    }

    // This apply may have loaded the driver.
    [[nodiscard]] Host machine_now() const {
        Host machine = m_machine;
        probe_driver("/", machine);
        return machine;
    }

    void remember(const Generation& generation) const {
        remember_machine(generation, machine_now(),
                         m_options.verify.value_or(VerifyOptions()).time_limit);
    }

    void verify(const Generation& generation, bool before_driver = false) {
        if (!m_options.verify) return;
        const ProgressStep step(m_job.progress(),
                                before_driver ? "Verifying what needs no driver" : "Verifying");
        VerifyOptions options = *m_options.verify;
        options.reboot = m_result.reboot;
        options.before_driver = before_driver;
        m_result.checks = verify_generation(m_environment, generation, machine_now(), options);
    }

    bool rejects(const Generation& generation, bool before_driver = false) {
        verify(generation, before_driver);
        m_result.rejected = std::ranges::any_of(m_result.checks, [](const Check& check) {
            return check.status == Status::fail && !check.machine_fault;
        });
        return m_result.rejected;
    }

    // What failed for the generation before it stays due until it has been run again.
    void note_failures(const Generation& generation) const {
        const Generation* current = m_job.state.current();
        const Strings earlier =
            current != nullptr && generation.has_cuda() ? read_failed_checks(*current) : Strings();
        write_failed_checks(generation,
                            m_options.verify ? still_failed(earlier, m_result.checks) : earlier);
    }

    [[nodiscard]] bool changes_driver() const {
        return std::ranges::any_of(m_job.plan.actions, [](const Action& action) {
            return action.kind == Kind::apt_install && action.component != "tools";
        });
    }

    // --upgrade has to build before it knows whether anything is newer.
    [[nodiscard]] bool same_as_current(const Generation& generation) const {
        const Generation* current = m_job.state.current();
        return current != nullptr && current->lock == generation.lock &&
               !has_unlocked_packages(generation) && current->variables == generation.variables &&
               current->capabilities == generation.capabilities &&
               current->extension_targets == generation.extension_targets &&
               current->machine_python == generation.machine_python &&
               current->machine_compiler == generation.machine_compiler &&
               current->static_libraries == generation.static_libraries &&
               m_job.state.health.damage().empty() && m_job.state.health.added_packages.empty();
    }

    void replace_generation() {
        const fs::path& folder = m_job.state.next_generation;
        // One whose record is damaged may be there.
        if (path_taken(folder)) discard(folder);
        fs::create_directories(folder);
        create_marker(generation_at(folder).draft_marker());
        Generation generation = build_generation(m_job, folder);
        generation.previous = link_target(m_job.home().current(m_environment.name)).string();
        generation.created = std::time(nullptr);
        if (m_options.locked) require_locked_files(m_job, generation.lock);
        const bool is_same = same_as_current(generation);
        // The driver is last, so that no failed download, clash or import costs the machine its
        // own.
        if (!is_same && changes_driver() && rejects(generation, true)) return;
        m_result.reboot = m_system.install_driver(m_job.plan, m_machine);
        if (is_same) {
            finish(generation, [] {});
            const auto is_change = [](const Action& action) {
                return action.kind == Kind::write || action.kind == Kind::link ||
                       action.kind == Kind::unlink || action.kind == Kind::apt_install ||
                       action.kind == Kind::apt_hold;
            };
            m_result.changed =
                (m_job.state.file_lock != generation.lock && m_result.lock_problem.empty()) ||
                std::ranges::any_of(m_job.plan.actions, is_change);
            return;
        }
        if (rejects(generation)) return;
        remember(generation);
        note_failures(generation);
        record_file(generation, m_options.file_digest);
        mark_complete(generation);
        if (!m_job.state.environment)
            write_file(m_environment.record(), environment_record_text(m_environment));
        {
            const ProgressStep step(m_job.progress(), "Writing to disk");
            sync_file_system(folder);
        }
        finish(generation, [&] { make_current(generation); });
    }

    void finish(const Generation& generation, const std::function<void()>& commit) {
        change_files(m_job.home(), m_job.plan.actions, commit);
        m_result.changed = true;
        if (!m_result.reboot.empty())
            write_pending_checks(m_environment, {boot_id(), m_result.reboot});
        if (m_job.state.file_lock == generation.lock) return;
        try {
            write_users_file(m_job.spec().lock_file(), lock_text(generation.lock));
        } catch (const Error& error) {
            // The environment is complete, and holds a copy of its lock.
            m_result.lock_problem = error.what();
        }
    }

    const Job& m_job;
    const Host& m_machine;
    SystemChanges& m_system;
    const ApplyOptions& m_options;
    Environment m_environment;
    Applied m_result;
};

}  // namespace

Applied carry_out(const Job& job, const Host& machine, SystemChanges& system,
                  const ApplyOptions& options) {
    return Applier(job, machine, system, options).run();
}

void require_locked_stack(const Spec& spec, const Stack& stack, const std::optional<Lock>& lock) {
    if (!lock) throw_not_locked(spec, "does not exist");
    if (lock->stack != stack.versions() || lock->arch != stack.arch) {
        throw_not_locked(spec, fmt::format("has {} for {}, and the file now resolves to {} for {}",
                                           summary_of(lock->stack), lock->arch,
                                           summary_of(stack.versions()), stack.arch));
    }
    for (const auto& part : stack.components) {
        const auto files = lock->files_of(part.id);
        if (files.empty() || !part.candidate || files[0].source == part.candidate->source) continue;
        throw_not_locked(spec, fmt::format("has {}'s build of {}, and the sources would give {}'s",
                                           name_of(files[0].source), part.id.title(),
                                           name_of(part.candidate->source)));
    }
    if (lock->packages_digest != packages_digest(spec, stack)) {
        throw_not_locked(spec, "was written for other Python packages");
    }
    if (const std::string broken = broken_package_rule(*lock, stack); !broken.empty())
        throw_not_locked(spec, "has packages that do not work together: " + broken);
}

}  // namespace cudaprov
