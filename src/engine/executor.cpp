#include "engine/executor.hpp"

#include <ctime>

#include "assemble/assemble.hpp"
#include "assemble/project_links.hpp"
#include "engine/changes.hpp"
#include "engine/fetch.hpp"
#include "engine/pin.hpp"
#include "engine/recovery.hpp"
#include "host/boot_facts.hpp"
#include "os/interruption.hpp"
#include "plan/difference.hpp"
#include "store/wheels.hpp"
#include "system/key_enrollment.hpp"
#include "verify/applied_file.hpp"
#include "verify/failed_checks.hpp"

namespace cudaprov {
namespace {

class Executor {
public:
    Executor(const Plan& plan, const Execution& execution, Outcome& outcome)
        : m_plan(plan),
          m_execution(execution),
          m_outcome(outcome),
          m_home(plan.environment.home),
          m_machine(*execution.services.machine),
          m_host_before(m_machine.probe(execution.review.manifest)),
          m_store(m_home, plan.generation.static_libraries) {}

    void run() {
        for_each_step<InstallTools>([&](const auto& step) { installer().install(step); });
        if (const auto* build = find_step<BuildGeneration>(m_plan.steps)) {
            replace_generation(*build);
        } else {
            update_in_place(*m_plan.current());
        }
    }

    // Runs however the plan ended.
    void conclude() {
        for (const Step* step : m_done) m_outcome.done.push_back(*step);
        if (!has_step<BuildGeneration>(m_plan.steps)) return;
        try {
            // This deletes the new generation unless it is current, which only the disk can say.
            recover(m_home);
        } catch (const std::exception&) {
            // The next run tries again.
        }
    }

private:
    [[nodiscard]] SystemInstaller& installer() const { return m_execution.system.installer(); }
    [[nodiscard]] Progress& progress() const { return m_execution.context.progress; }

    [[nodiscard]] bool sets_up_server() const {
        return has_step<SetModuleOptions, EnrollKey, InstallServerPackages, SetPersistence,
                        WriteCdiSpecification, ConfigureEngine>(m_plan.steps);
    }

    void mark_done(const Step& step) {
        m_done.insert(&step);
        // A driver that waits for a reboot has not been loaded, and a cache is no change by itself.
        const bool is_idle =
            (is_step<LoadDriver, AwaitReboot>(step) && !m_outcome.reboot.empty()) ||
            (is_step<RefreshLoader>(step) && m_keeps_current);
        m_outcome.changed = m_outcome.changed || !is_idle;
    }

    template <typename Kind, typename Work>
    void for_each_step(const Work& work) {
        for (const auto& step : m_plan.steps) {
            if (!is_step<Kind>(step)) continue;
            work(std::get<Kind>(step));
            mark_done(step);
        }
    }

    template <typename... Kinds>
    void mark_all_done() {
        for (const auto& step : m_plan.steps) {
            if (is_step<Kinds...>(step)) mark_done(step);
        }
    }

    [[nodiscard]] Workspace workspace_in(const Generation& generation) {
        return {m_plan,  m_execution.context, m_execution.services.source_for,
                m_store, generation,          m_execution.review};
    }

    // The Install, Drop and BuildGeneration steps.
    void replace_generation(const BuildGeneration& step) {
        // One whose record is damaged may be there.
        if (path_taken(step.folder)) discard(step.folder);
        fs::create_directories(step.folder);
        Generation generation = m_plan.generation;
        create_marker(generation.draft_marker());
        const bool changes_driver =
            has_step<InstallDriver, InstallFabricManager>(m_plan.steps) || sets_up_server();
        const bool loads_driver = changes_driver || has_step<LoadDriver, AwaitReboot>(m_plan.steps);
        m_execution.run_long_part([&] {
            build(step, generation);
            // The driver is last, so that no failed download, clash or import costs the machine its
            // own.
            if (!m_keeps_current && (changes_driver || !loads_driver))
                judge(generation, changes_driver);
        });
        if (m_outcome.rejected) return;
        change_driver();
        if (m_keeps_current) return finish(generation.lock, [] {});
        if (loads_driver) judge(generation, false);
        if (!m_outcome.rejected) commit(generation);
    }

    void build(const BuildGeneration& step, Generation& generation) {
        Workspace workspace = workspace_in(generation);
        workspace.with_repinning([&] {
            generation.lock = pin(workspace, Building::allowed);
            m_keeps_current = step.may_keep_current && is_same_as_current(generation, workspace);
            if (!m_keeps_current) fetch(workspace);
        });
        generation.lock = workspace.lock();
        if (!m_keeps_current) {
            assemble(m_execution.context, m_plan, generation, workspace.fetched);
            link_compiled_modules(m_plan, generation);
        }
        discard_downloads(workspace);
        note_unlocked(workspace.fetched.wheels);
    }

    void note_unlocked(const std::vector<Wheel>& wheels) const {
        const auto& project = m_plan.packages.project;
        Strings names;
        for (const auto& wheel : wheels) {
            const bool is_project =
                project && wheel.entry.artifact.sha256 == project_key(m_plan.generation);
            if (!wheel.direct_url.empty() && !is_project)
                names.push_back(wheel.entry.artifact.name);
        }
        if (names.empty()) return;
        progress().note(fmt::format("Not in the lock, because no published file holds them: {}.",
                                    join_words(names)));
    }

    void restore_shared_files(const Generation& intact) const {
        const Strings names = restore_other_links(m_home, m_plan.health.shared, intact);
        if (!names.empty())
            progress().note(fmt::format("Restored the same files in {}.", join_words(names)));
    }

    [[nodiscard]] bool is_same_as_current(const Generation& generation,
                                          const Workspace& workspace) const {
        // A lock cannot say whether a folder or a repository has changed.
        return !difference_between(*m_plan.current(), generation, false) &&
               workspace.supply.unlocked().empty() && !has_unlocked_packages(*m_plan.current());
    }

    void commit(Generation& generation) {
        const Environment& environment = m_plan.environment;
        generation.previous = read_pointer(m_home.current(environment.name)).string();
        generation.created = std::time(nullptr);
        remember_checks(generation);
        record_file(generation, m_execution.file_digest);
        mark_complete(generation);
        if (m_plan.is_new) write_file(environment.record(), environment_record_text(environment));
        restore_shared_files(generation);
        {
            const ProgressStep step(progress(), "Writing to disk");
            sync_file_system(generation.folder, k_sealed_time);
        }
        finish(generation.lock, [&] {
            make_current(generation);
            mark_all_done<Install, Drop, BuildGeneration>();
            m_outcome.packages = changes_to(m_plan, generation.lock.files_of(Component::packages));
        });
    }

    void update_in_place(const Generation& current) {
        for_each_step<Repair>([&](const auto&) { repair(current); });
        change_driver();
        refuse_a_second_reboot();
        finish(current.lock, [] {});
        const bool serves_other_gpus = std::ranges::count(steps_of<WriteFile>(m_plan.steps),
                                                          current.record(), &WriteFile::path) > 0;
        if (!serves_other_gpus && !has_step<Repair, LoadDriver>(m_plan.steps) && !sets_up_server())
            return;
        verify(read_generation(current.folder).value_or(current), false);
        remember_checks(current);
    }

    void repair(const Generation& current) {
        Workspace workspace = workspace_in(current);
        workspace.with_repinning([&] {
            pin_cuda(workspace);
            for (const auto& file : workspace.lock().files) {
                if (has(current.lock.files, file)) continue;
                throw Error(
                    "digest-mismatch",
                    fmt::format("{} now gives {}, which is not the file that was installed",
                                name_of(file.source), file.file),
                    fmt::format("Run `cudaprov remove {}`, and apply again.", current.name()));
            }
            fetch_cuda(workspace);
        });
        const ProgressStep step(progress(), "Restoring the files");
        fill_prefix(current, workspace.fetched.cuda);
        restore_shared_files(current);
    }

    void change_driver() {
        SystemTransaction& system = m_execution.system;
        const auto keep = [&] { system.keep_changes(); };
        for_each_step<SetModuleOptions>(
            [&](const auto& step) { installer().set_options(step, system.on_change()); });
        for_each_step<EnrollKey>(
            [&](const auto&) { installer().enroll(m_execution.mok_password, system.on_change()); });
        for_each_step<InstallDriver>(
            [&](const auto& step) { installer().install(step, m_host_before, keep); });
        for_each_step<InstallFabricManager>(
            [&](const auto& step) { installer().install(step, m_host_before, keep); });
        for_each_step<InstallServerPackages>(
            [&](const auto& step) { installer().install(step, keep); });
        for_each_step<HoldPackages>([&](const auto& step) { installer().hold(step); });
        for_each_step<LoadDriver>(
            [&](const auto& step) { m_outcome.reboot = installer().load(step, m_host_before); });
        if (has_step<SetModuleOptions, EnrollKey>(m_plan.steps)) {
            const Uninterrupted scope("the driver's settings");
            keep();
        }
        if (sets_up_server()) set_up_server();
        for_each_step<AwaitReboot>([&](const auto& step) { m_outcome.reboot = step.reason; });
    }

    void set_up_server() {
        const bool has_driver = m_outcome.reboot.empty() &&
                                !m_machine.probe(m_execution.review.manifest).driver.empty();
        for_each_step<SetPersistence>(
            [&](const auto& step) { installer().configure(step, has_driver); });
        // The apply after the reboot finds it missing, or stale.
        if (has_driver)
            for_each_step<WriteCdiSpecification>(
                [&](const auto& step) { installer().configure(step); });
        for_each_step<ConfigureEngine>([&](const auto& step) { installer().configure(step); });
    }

    // A script that reboots on exit 4 would otherwise never end.
    void refuse_a_second_reboot() const {
        const auto pending = read_pending_checks(m_plan.environment);
        if (m_outcome.reboot.empty() || !pending || pending->boot.empty() ||
            pending->boot == boot_id() || installs_packages(m_plan.steps) ||
            has_step<SetModuleOptions>(m_plan.steps))
            return;
        if (m_plan.needs_console()) {
            throw Error("key-not-enrolled",
                        "the key was not enrolled during the last boot, and is queued again",
                        k_enrollment_steps);
        }
        throw Error("driver-not-loaded",
                    "the reboot did not bring the new driver: " + m_outcome.reboot,
                    "`cudaprov doctor` and `sudo dmesg | cudaprov doctor --log -` say why.");
    }

    // The WriteFile, Link, Unlink, RefreshLoader and WriteLock steps.
    void finish(const Lock& lock, const std::function<void()>& commit) {
        change_files(m_home, m_plan.steps, commit, [&](const Step& step) { mark_done(step); });
        if (!m_outcome.reboot.empty()) {
            write_pending_checks(m_plan.environment, {boot_id(), m_outcome.reboot,
                                                      has_step<AwaitReboot>(m_plan.steps)});
        }
        if (m_plan.saved_lock == lock) return;
        try {
            for_each_step<WriteLock>(
                [&](const auto& step) { write_users_file(step.path, lock_text(lock)); });
        } catch (const Error& error) {
            // The environment is complete, and holds a copy of its lock.
            m_outcome.warnings.push_back(fmt::format("The lock was not saved: {}.", error.what()));
        }
    }

    void verify(const Generation& generation, bool before_driver) {
        if (m_execution.skips_checks) return;
        const ProgressStep step(progress(),
                                before_driver ? "Verifying what needs no driver" : "Verifying");
        VerifyOptions options = m_execution.verify;
        options.reboot = m_outcome.reboot;
        options.before_driver = before_driver;
        // It is probed again, because this apply may have loaded the driver.
        m_outcome.checks =
            m_machine.verify(m_plan.environment, generation, m_execution.review.manifest,
                             m_machine.probe(m_execution.review.manifest), options);
    }

    void judge(const Generation& generation, bool before_driver) {
        verify(generation, before_driver);
        m_outcome.rejected = std::ranges::any_of(m_outcome.checks, [](const Check& check) {
            return check.status == Status::fail && !check.machine_fault;
        });
    }

    // What failed for the generation before it stays due until it has been run again.
    void remember_checks(const Generation& generation) const {
        m_machine.remember(generation, m_machine.probe(m_execution.review.manifest),
                           m_execution.verify.time_limit);
        const Generation* current = m_plan.current();
        const Strings earlier = current != nullptr && generation.needs_driver()
                                    ? read_failed_checks(*current)
                                    : Strings();
        write_failed_checks(generation, m_execution.skips_checks
                                            ? earlier
                                            : still_failed(earlier, m_outcome.checks));
    }

    const Plan& m_plan;
    const Execution& m_execution;
    Outcome& m_outcome;
    const Home& m_home;
    Machine& m_machine;
    Host m_host_before;
    StoreDestination m_store;
    std::set<const Step*> m_done;  // which sorts them into the plan's order
    bool m_keeps_current = false;
};

}  // namespace

void execute(const Plan& plan, const Execution& execution, Outcome& outcome) {
    Executor executor(plan, execution, outcome);
    try {
        executor.run();
    } catch (...) {
        executor.conclude();
        throw;
    }
    executor.conclude();
}

}  // namespace cudaprov
