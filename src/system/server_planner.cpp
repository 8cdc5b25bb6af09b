// The part of PackagePlanner that plans `options`, `persistence` and `containers`.
#include "host/containers.hpp"
#include "host/driver_settings.hpp"
#include "host/engine_settings.hpp"
#include "host/nvswitch.hpp"
#include "system/package_planner.hpp"
#include "system/preflight.hpp"
#include "system/server_settings.hpp"

namespace cudaprov {
namespace {

void plan_options(const ModuleOptions& options, bool is_described, Plan& plan, Steps& steps) {
    if (is_described) {
        if (!options.empty()) steps.emplace_back(SetModuleOptions{options});
        return;
    }
    const bool changes = try_read_file(k_options_file).value_or("") != options_file_text(options);
    if (changes) steps.emplace_back(SetModuleOptions{options});
    if (plan.stack.driver.action != DriverComponent::Action::kept) return;
    // An option that goes matters only if the driver was loaded with it.
    const auto is_dropped = [&](const ModuleOption& old) {
        return std::ranges::count(options, old.full_name(), &ModuleOption::full_name) == 0 &&
               compare_with_loaded({old}).others.empty();
    };
    const LoadedOptions loaded = compare_with_loaded(options);
    if (changes && !loaded.unknown.empty()) {
        plan.warnings.push_back(fmt::format(
            "The loaded driver shows no option named {}. If that is misspelt, the kernel ignores "
            "it. `modinfo -p MODULE` lists the names.",
            join_words(loaded.unknown, "or")));
    }
    const auto pending = read_pending_checks(plan.environment);
    const bool waits = changes
                           ? !loaded.others.empty() || !loaded.unknown.empty() ||
                                 std::ranges::any_of(read_options_file(), is_dropped)
                           : pending && pending->boot == boot_id() && pending->for_module_options;
    if (waits) steps.emplace_back(AwaitReboot{"the loaded driver has other module options"});
}

void plan_cdi(Plan& plan, Steps& steps) {
    const bool changes_driver = has_step<InstallDriver, LoadDriver>(steps);
    // It is made from what a loaded driver says.
    if (plan.host.driver.empty() && !changes_driver) return;
    const CdiSpecification found = examine_cdi(plan.host.driver);
    if (!found.rivals.empty()) {
        plan.blockers.push_back(
            {found.conflict(), "Delete all but one of them, and apply again.", "cdi-conflict"});
    } else if (found.path.empty()) {
        steps.emplace_back(WriteCdiSpecification{k_cdi_file, "the CDI specification"});
    } else if (changes_driver || !found.fault.empty()) {
        steps.emplace_back(WriteCdiSpecification{
            found.path, "the CDI specification, again; " +
                            (changes_driver ? "the driver changes" : found.fault)});
    }
}

// Returns whether the machine has any engine.
bool plan_engines(Plan& plan, Steps& steps) {
    const auto engines = installed_engines();
    for (const auto& warning : has(engines, Engine::docker) ? docker_warnings() : Strings())
        plan.warnings.push_back(warning + ". That stays as you have set it.");
    for (const Engine engine : engines) {
        const ConfigureEngine step{engine, settings_file(engine), is_running(daemon_of(engine))};
        try {
            const bool changes = merged_settings(engine).has_value();
            if (changes) steps.emplace_back(step);
            // Docker looks for the toolkit only when it starts.
            const bool gets_toolkit = engine == Engine::docker && !has_container_toolkit();
            if (!step.is_running || (!changes && !gets_toolkit)) continue;
            plan.manual_steps.push_back(fmt::format(
                "Run `sudo systemctl restart {0}` when it suits you{1}. Until then {0} does not "
                "know of the GPUs. cudaprov restarts no engine.",
                name_of(engine),
                engine == Engine::docker ? ", since that stops its containers" : ""));
        } catch (const InputError& error) {
            plan.blockers.push_back(
                {error.what(), error.fix().empty() ? "Fix the file, and apply again." : error.fix(),
                 "engine-settings"});
        } catch (const Error& error) {
            // Another user's `plan` may not read them.
            if (is_root()) throw;
            plan.warnings.push_back(fmt::format("The settings of {} are not known: {}.",
                                                name_of(engine), error.what()));
        }
    }
    return !engines.empty() || is_file("/usr/bin/podman");
}

}  // namespace

void PackagePlanner::plan_server(Plan& plan, bool is_this_machine, Steps& steps) {
    const Spec& spec = m_request.spec;
    const Host& host = m_request.host;
    Strings keys;
    if (spec.containers) keys.emplace_back("`containers`");
    if (spec.driver.persistence) keys.emplace_back("`persistence`");
    if (spec.driver.options) keys.emplace_back("`options`");
    if (keys.empty() || !plan.is_about_installing) return;
    if (m_use == SystemUse::none || host.container || host.wsl) {
        plan.warnings.push_back(fmt::format("{} {} ignored, because {}.", join_words(keys),
                                            keys.size() > 1 ? "are" : "is", why_by_hand()));
        return;
    }
    if (spec.driver.options)
        plan_options(*spec.driver.options, m_use == SystemUse::presume, plan, steps);
    if (spec.driver.persistence) plan_persistence(plan, steps);
    if (spec.containers) plan_containers(plan, is_this_machine, steps);
}

bool PackagePlanner::lacks_persistence_daemon() const {
    return m_request.spec.driver.persistence.value_or(false) && find_persistence_unit().empty();
}

void PackagePlanner::plan_persistence(Plan& plan, Steps& steps) {
    const bool wanted = m_request.spec.driver.persistence.value_or(false);
    const bool is_described = m_use == SystemUse::presume;
    if (!wanted) {
        if (!is_described && (path_taken(k_persistence_file) || path_taken(k_persistence_at_boot)))
            steps.emplace_back(SetPersistence{false});
        return;
    }
    const DriverComponent& driver = plan.stack.driver;
    if (!is_described && !has_step<InstallDriver>(steps)) {
        if (is_persistence_set()) return;
        const bool is_kept = driver.action == DriverComponent::Action::kept;
        const std::string package =
            lacks_persistence_daemon() && can_ask() && is_kept ? persistence_package(driver) : "";
        if (!package.empty()) {
            plan_addition(plan, {"persistence", package}, {package}, steps);
        } else if (lacks_persistence_daemon()) {
            plan.manual_steps.emplace_back(
                "Install nvidia-persistenced with its systemd unit, from where the driver comes, "
                "and apply again. `persistence: true` needs it.");
            return;
        }
    }
    steps.emplace_back(SetPersistence{true});
}

void PackagePlanner::plan_addition(Plan& plan, InstallServerPackages step, const Strings& packages,
                                   Steps& steps) {
    step.transaction = addition_of(packages);
    const bool waits = std::ranges::any_of(steps, adds_a_source);
    if (can_ask() && waits) step.detail += "; " + not_listed_yet();
    if (can_ask() && !waits) {
        Simulation simulation = simulate(step.transaction);
        if (std::ranges::any_of(simulation.changes, is_versioned_with_driver, &PackageChange::name))
            simulation.failure = "that would change the driver";
        step.transaction.changes = simulation.changes;
        if (!simulation.failure.empty())
            add_blockers(plan, {cannot_install(m_manager, packages, simulation)});
    }
    steps.emplace_back(std::move(step));
}

// Returns whether the machine will have it.
bool PackagePlanner::plan_container_toolkit(Plan& plan, Steps& steps) {
    if (m_use != SystemUse::presume && has_container_toolkit()) return true;
    if (!can_install()) {
        plan.manual_steps.push_back(fmt::format(
            "Install NVIDIA's Container Toolkit, and apply again. cudaprov does not, because {}.",
            m_use == SystemUse::offline ? "this is --offline" : why_by_hand()));
        return false;
    }
    if (can_ask() && path_taken("/snap/bin/docker")) {
        plan.blockers.push_back(
            {"Docker's snap has a Container Toolkit of its own, and a second one breaks its GPU "
             "containers",
             "Remove `containers: true`, or replace the snap with the distribution's Docker.",
             "snap-docker"});
    }
    const auto repository = m_manifest.servers.container_repositories.find(name_of(m_manager));
    // NVIDIA's repository for the driver has it too, if that is being added.
    if (can_ask() && m_bundled == nullptr && !machine().available.contains(k_container_toolkit) &&
        !has_step<AddRepository, WriteRepository>(steps) &&
        repository != m_manifest.servers.container_repositories.end()) {
        WriteRepository step = container_repository(repository->second);
        const PackageRepository& known = repository->second;
        step.detail =
            "adds the Container Toolkit's repository, unless another turns out to have it";
        step.key = Package{"nvidia-container-toolkit-key", "", known.key_sha256, 0, known.key,
                           url_file_name(known.key)};
        if (!path_taken(step.path)) steps.emplace_back(std::move(step));
    }
    plan_addition(plan, {"container-toolkit", "NVIDIA's Container Toolkit"}, {k_container_toolkit},
                  steps);
    return true;
}

void PackagePlanner::plan_containers(Plan& plan, bool is_this_machine, Steps& steps) {
    if (!plan_container_toolkit(plan, steps)) return;
    if (m_use == SystemUse::presume) {
        steps.emplace_back(WriteCdiSpecification{k_cdi_file, "the CDI specification"});
        plan.warnings.emplace_back(
            "On the machine itself, the plan also sets up the engines that it finds there.");
        return;
    }
    if (is_this_machine) plan_cdi(plan, steps);
    if (!plan_engines(plan, steps)) {
        plan.warnings.emplace_back(
            "No Docker, containerd or Podman was found, and cudaprov installs none. Apply again "
            "once one is installed, to set it up.");
    }
    if (steps.empty() || !can_ask() || !machine().installed.contains("podman")) return;
    const Version podman = upstream_version(machine().installed.at("podman").version);
    if (podman < m_manifest.servers.oldest_podman)
        plan.warnings.push_back(fmt::format("Podman {} cannot use the GPUs: CDI needs {} or later.",
                                            podman, m_manifest.servers.oldest_podman));
}

}  // namespace cudaprov
