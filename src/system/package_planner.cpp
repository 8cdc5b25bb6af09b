#include "system/package_planner.hpp"

#include "host/containers.hpp"
#include "host/nvswitch.hpp"
#include "host/tools.hpp"
#include "net/transfer.hpp"
#include "os/file_contents.hpp"
#include "system/kept_driver.hpp"
#include "system/key_enrollment.hpp"
#include "system/preflight.hpp"

namespace cudaprov {

PackagePlanner::PackagePlanner(const Manifest& manifest, const Request& request, SystemUse use,
                               std::string why_not, Manager manager)
    : m_manifest(manifest),
      m_request(request),
      m_distribution(find_distribution(manifest, request.host)),
      m_use(use),
      m_manager(manager),
      m_why_not(std::move(why_not)) {
    if (use != SystemUse::offline) return;
    for (const auto& mirror : request.mirrors) {
        if (!mirror.bundle || !mirror.bundle->driver || is_url(mirror.place)) continue;
        const BundledDriver& driver = *mirror.bundle->driver;
        if (driver.os != distribution_name(manifest, request.host) ||
            mirror.bundle->lock.arch != request.host.arch) {
            m_why_not =
                fmt::format("the bundle's is for {} on {}", driver.os, mirror.bundle->lock.arch);
        } else if (probe_boot_facts().display_manager) {
            m_why_not = "the bundle's has no graphics, and this machine has a desktop";
        } else {
            m_bundled = &driver;
            m_bundle = fs::path(mirror.place) / k_bundle_driver;
        }
    }
}

bool PackagePlanner::can_install() const {
    return m_use != SystemUse::none && (m_use != SystemUse::offline || m_bundled != nullptr) &&
           m_distribution != nullptr && !m_distribution->drivers.empty();
}

std::string PackagePlanner::not_listed_yet() const {
    return fmt::format("its packages are listed, and confirmed, once {}'s lists are up to date",
                       name_of(m_manager));
}

const fs::path& PackagePlanner::bundle_folder() {
    if (m_bundled == nullptr || std::exchange(m_bundle_is_checked, true)) return m_bundle;
    std::map<std::string, std::string> found;
    for (const auto& file : list_folder(m_bundle))
        found[file.filename().string()] = sha256_of_file(file);
    for (const auto& [name, digest] : m_bundled->files) {
        if (found[name] == digest) continue;
        throw Error("bad-bundle", (m_bundle / name).string() + " is missing or damaged",
                    "Copy the bundle again.");
    }
    for (const auto& [name, digest] : found) {
        if (m_bundled->files.contains(name) || !name.ends_with(".rpm")) continue;
        throw Error("bad-bundle", (m_bundle / name).string() + " is not part of the bundle",
                    "Move it away.");
    }
    return m_bundle;
}

std::optional<AvailableDrivers> PackagePlanner::available_drivers() {
    if (m_distribution == nullptr || m_distribution->drivers.empty()) return std::nullopt;
    const std::string vendor =
        can_ask() ? vendor_of_driver(m_manifest.servers, machine().installed) : "";
    if (!vendor.empty()) return AvailableDrivers{{}, true, name_of(m_manager), vendor};
    if (m_bundled != nullptr) return AvailableDrivers{{m_bundled->candidate}, false, "the bundle"};
    AvailableDrivers supply = listed_drivers().value_or(presumed_drivers());
    const DriverRepository wanted = m_request.spec.driver.repository;
    if (wanted == DriverRepository::distro) supply.may_add_repository = false;
    // Where NVIDIA's repository overrides the distribution, a stop says so.
    std::erase_if(supply.candidates, [&](const DriverCandidate& candidate) {
        return wanted == DriverRepository::nvidia && candidate.repository != wanted;
    });
    return supply;
}

void PackagePlanner::add_to(Plan& plan, bool is_this_machine) {
    const bool manages_driver = can_install() && m_request.driver_fixed == DriverFixed::no;
    const DriverComponent::Action action = plan.stack.driver.action;
    Steps steps;
    if (is_this_machine && has_step<BuildGeneration>(plan.steps)) {
        const bool fetches_conda = std::ranges::count(steps_of<Install>(plan.steps), conda_client(),
                                                      &Install::component) > 0;
        append(plan.warnings, describe_untrusted(fetches_conda, plan.stack.compiler.has_value()));
    }
    if (!manages_driver) plan_by_hand(plan);
    if (manages_driver && action == DriverComponent::Action::needed) plan_driver(plan, steps);
    if (is_this_machine && action == DriverComponent::Action::kept)
        plan_kept_driver(plan, manages_driver, steps);
    if (m_use == SystemUse::presume && action == DriverComponent::Action::kept &&
        m_request.host.nvswitch != NvSwitch::none)
        plan.warnings.emplace_back(
            "On the machine itself, the plan also installs Fabric Manager if it is missing.");
    if (manages_driver && can_ask() && m_request.spec.driver.hold) plan_hold(steps);
    plan_server(plan, is_this_machine, steps);
    if (can_install()) plan_tools(plan, steps);

    if (std::ranges::any_of(steps, adds_a_source) || (!is_final() && installs_packages(steps)))
        steps.emplace_back(UpdatePackageLists{m_manager});
    // The scripts of a package with a service run that command too.
    const bool reloads =
        has_step<InstallDriver, InstallFabricManager, InstallServerPackages, SetPersistence>(steps);
    if (const std::string warning = reloads && is_this_machine ? reload_warning() : "";
        !warning.empty())
        plan.warnings.push_back("This apply has systemd reload its units. " + warning);
    // The kinds of Step are listed in the order in which they are carried out.
    std::ranges::stable_sort(steps, {}, &Step::index);
    plan.steps.insert(plan.steps.begin(), steps.begin(), steps.end());
}

std::string PackagePlanner::why_by_hand() const {
    if (m_distribution == nullptr || m_distribution->drivers.empty()) {
        return fmt::format(
            "it installs system packages on Ubuntu (LTS), Debian, RHEL, Amazon Linux 2023 and "
            "their derivatives, and knows no release named '{}'",
            m_request.host.os);
    }
    switch (m_request.driver_fixed) {
        case DriverFixed::no: return m_why_not;
        case DriverFixed::needs_root:
            return describe(DriverFixed::needs_root) + std::string(" (`sudo cudaprov apply`)");
        case DriverFixed::vendors:
            return fmt::format("the installed driver is {}'s own",
                               m_request.available_drivers.value().vendor);
        default: return describe(m_request.driver_fixed);
    }
}

void PackagePlanner::plan_by_hand(Plan& plan) const {
    const DriverComponent& driver = plan.stack.driver;
    if (driver.action == DriverComponent::Action::needed) {
        plan.manual_steps.emplace_back(
            fmt::format("Install NVIDIA driver {} with the {} kernel modules, and reboot; until "
                        "then the GPU cannot be used. cudaprov does not, because {}.",
                        driver.version, driver.modules, why_by_hand()));
    }
    if (m_request.spec.driver.hold)
        plan.warnings.push_back(fmt::format("`hold: true` is ignored, because {}.", why_by_hand()));
}

// What stale lists say may not hold after an update, so it stops nothing yet.
void PackagePlanner::add_blockers(Plan& plan, const std::vector<Blocker>& stops) const {
    for (const auto& stop : stops) {
        if (is_final()) plan.blockers.push_back(stop);
        if (m_use == SystemUse::ask)
            plan.warnings.push_back(fmt::format("Unless `{}` changes it, apply will stop: {}.",
                                                update_command(m_manager), stop.message));
    }
}

void PackagePlanner::plan_tools(Plan& plan, Steps& steps) {
    Strings wanted;
    if (plan.stack.python && !plan.stack.python->system_package.empty())
        wanted.push_back(plan.stack.python->system_package);
    if (plan.stack.compiler && !plan.stack.compiler->system_package.empty())
        wanted.push_back(plan.stack.compiler->system_package);
    append(wanted, plan.stack.system_packages);
    const auto installs = steps_of<Install>(plan.steps);
    for (const auto& install : installs) {
        if (!install.system_package.empty()) wanted.push_back(install.system_package);
    }
    const bool downloads =
        std::ranges::any_of(installs, &Install::downloads) || has_step<WriteRepository>(steps);
    if (installs_tools() && can_ask() && downloads && machine_certificates().empty())
        wanted.emplace_back("ca-certificates");
    for (const auto& tool : m_tools) {
        if (!can_ask() || !machine().installed.contains(tool)) add_once(wanted, tool);
    }
    if (wanted.empty()) return;
    InstallTools step{join_words(wanted), addition_of(wanted)};
    const Simulation simulation = can_ask() ? simulate(step.transaction) : Simulation();
    step.transaction.changes = simulation.changes;
    if (!simulation.failure.empty() && is_final())
        plan.blockers.push_back(cannot_install(m_manager, wanted, simulation));
    if (!simulation.failure.empty()) step.detail += "; " + not_listed_yet();
    steps.emplace_back(std::move(step));
}

void PackagePlanner::plan_driver(Plan& plan, Steps& steps) {
    const DriverComponent& driver = plan.stack.driver;
    const DriverCandidate& candidate = driver.candidate.value();
    const char* origin = m_bundled != nullptr ? "the bundle's own files"
                         : candidate.repository == DriverRepository::nvidia ? "NVIDIA's repository"
                                                                            : "the distribution";
    InstallDriver install{
        candidate, candidate.version.empty() ? driver.version.str() : candidate.version.str(),
        m_request.host.driver.str(), fmt::format("{} modules, from {}", driver.modules, origin)};
    install.transaction.manager = m_manager;
    if (m_request.host.nvswitch != NvSwitch::none)
        install.detail += m_request.host.nvswitch == NvSwitch::pci
                              ? ", with Fabric Manager"
                              : ", with Fabric Manager and nvlsm";
    const bool replaces_loaded = !m_request.host.driver.empty() && !candidate.installed;
    if (replaces_loaded) plan.replaced_driver = "the loaded driver " + install.previous;
    if (can_ask()) append(plan.blockers, check_machine_preflight(machine(), replaces_loaded));
    const auto has_driver = [](const Mirror& mirror) {
        return mirror.bundle && mirror.bundle->driver;
    };
    if (m_bundled == nullptr && std::ranges::any_of(m_request.mirrors, has_driver))
        plan.warnings.emplace_back("The bundle has a driver, which only --offline installs.");
    const bool waits_for_key = plan_key(plan, candidate, steps);

    const bool waits_for_lists = m_bundled == nullptr && plan_repository(plan, candidate, steps);
    if (waits_for_lists && can_ask()) install.detail += "; " + not_listed_yet();
    if (waits_for_lists || list_driver_packages(plan, install)) {
        install.replaces_driver = !plan.replaced_driver.empty();
        steps.emplace_back(std::move(install));
    }
    steps.emplace_back(LoadDriver{driver.version, candidate.dkms, waits_for_key});
}

// Returns whether the module can load only once the firmware has taken a key.
bool PackagePlanner::plan_key(Plan& plan, const DriverCandidate& candidate, Steps& steps) {
    if (!candidate.dkms || !m_request.host.secure_boot) return false;
    SecureBootFacts boot;
    boot.dkms_key = default_dkms_key(m_request.host.base_os().starts_with("ubuntu"));
    if (can_ask()) boot = machine().boot;
    if (boot.key_enrolled) return false;
    if (const auto stop = can_ask() ? check_enrollment(boot) : std::nullopt) {
        plan.blockers.push_back(*stop);
        return false;
    }
    plan.manual_steps.emplace_back(k_enrollment_steps);
    if (boot.key_queued) return true;
    steps.emplace_back(EnrollKey{boot.dkms_key.certificate, boot.signing_key.empty()});
    append(m_tools, {"mokutil", "openssl"});
    return true;
}

// Returns whether the package manager has anything to do.
bool PackagePlanner::list_driver_packages(Plan& plan, InstallDriver& install) {
    DriverCandidate& candidate = install.candidate;
    install.detail +=
        fmt::format(", {}, {}", candidate.dkms ? "built by DKMS" : "prebuilt and signed",
                    machine().is_desktop() ? "with graphics" : "headless");
    if (const std::string daemon =
            lacks_persistence_daemon() ? persistence_package(plan.stack.driver) : "";
        !daemon.empty())
        add_once(candidate.packages, daemon);
    const Simulation simulation = request_driver(plan, install);
    install.transaction.changes = simulation.changes;
    note_what_goes(plan, simulation.changes);
    if (simulation.changes.empty() && simulation.failure.empty()) return false;
    add_blockers(plan, check_kernel(candidate, simulation));
    add_blockers(plan, check_packages_preflight(machine(), candidate, simulation));
    return true;
}

// A driver that is installed but not loaded, as after a kernel upgrade, is still somebody's choice.
void PackagePlanner::note_what_goes(Plan& plan, const std::vector<PackageChange>& changes) {
    Strings held;
    for (const auto& change : changes) {
        const auto package = machine().installed.find(change.name);
        if (package == machine().installed.end() || change.version == change.previous) continue;
        if (package->second.held) held.push_back(change.name);
        const Version old = upstream_version(package->second.version);
        if (plan.replaced_driver.empty() && is_versioned_with_driver(change.name) &&
            (package->second.held || old.major() != upstream_version(change.version).major()))
            plan.replaced_driver = "the installed driver " + old.str();
    }
    if (held.empty()) return;
    plan.warnings.push_back(
        fmt::format("This overrides and ends the hold on {}.", join_words(held)));
    if (plan.replaced_driver.empty()) plan.replaced_driver = "the held " + join_words(held);
}

void PackagePlanner::plan_kept_driver(Plan& plan, bool manages_driver, Steps& steps) {
    const Host& host = m_request.host;
    append(plan.warnings, threats_to_kept_driver(host, probe_boot_facts()));
    if (host.container || fabric_fault(host.nvswitch).empty()) return;
    if (manages_driver && can_ask() &&
        vendor_of_driver(m_manifest.servers, machine().installed).empty())
        plan_fabric_manager(plan, steps);
    if (has_step<InstallFabricManager>(steps)) return;
    plan.warnings.push_back(fmt::format(
        "This machine has NVSwitches, and CUDA fails on it until Fabric Manager {} runs{}.",
        plan.stack.driver.version,
        host.nvswitch == NvSwitch::pci
            ? ""
            : ", with nvlsm from NVIDIA's repository and the module ib_umad"));
}

// Only the package at the driver's exact version will do.
void PackagePlanner::plan_fabric_manager(Plan& plan, Steps& steps) {
    const Version& driver = plan.stack.driver.version;
    Strings at_version;
    for (const auto& [name, package] : machine().installed) {
        if (upstream_version(package.version) == driver) at_version.push_back(name);
    }
    const bool has_manager = !fabric_packages_among(at_version).empty();
    Strings beside = machine().subnet_manager_packages();
    std::erase_if(beside,
                  [&](const std::string& name) { return machine().installed.contains(name); });
    if (has_manager && beside.empty()) return;
    InstallFabricManager step{driver.str(), "for the NVSwitches; it is enabled and started"};
    step.transaction.manager = m_manager;
    if (has(beside, "nvlsm")) step.detail += ", with nvlsm";
    for (Strings packages : has_manager ? std::vector<Strings>(1) : fabric_managers_at(driver)) {
        append(packages, beside);
        step.transaction = addition_of(packages);
        const Simulation simulation = simulate(step.transaction);
        if (!simulation.failure.empty() ||
            std::ranges::any_of(simulation.changes, is_versioned_with_driver, &PackageChange::name))
            continue;
        step.transaction.changes = simulation.changes;
        steps.emplace_back(std::move(step));
        return;
    }
    if (m_bundled != nullptr || !add_fabric_source(driver, steps)) return;
    step.detail += "; " + not_listed_yet();
    steps.emplace_back(std::move(step));
}

void PackagePlanner::plan_hold(Steps& steps) {
    PackageStates after = machine().installed;
    bool unlisted = false;
    if (const auto* driver = find_step<InstallDriver>(steps)) {
        unlisted = driver->transaction.changes.empty();
        for (const auto& change : driver->transaction.changes)
            after[change.name] = {change.version, false};
    }
    std::erase_if(after, [](const auto& package) { return package.second.version.empty(); });
    std::set<Version> drivers;
    for (const auto& [name, package] : after) {
        if (is_versioned_with_driver(name)) drivers.insert(upstream_version(package.version));
    }
    const Strings more = held_with_driver(after);
    HoldPackages hold{{}, m_manager};
    for (const auto& [name, package] : unlisted ? PackageStates() : after) {
        const bool is_drivers =
            is_nvidia_package(name) && drivers.contains(upstream_version(package.version));
        if (!package.held && (is_drivers || has(more, name))) hold.packages.push_back(name);
    }
    if (!unlisted && hold.packages.empty()) return;
    steps.emplace_back(std::move(hold));
    if (m_manager == Manager::dnf) m_tools.emplace_back(k_version_lock_plugin);
}

}  // namespace cudaprov
