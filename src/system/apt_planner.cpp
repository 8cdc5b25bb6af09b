#include "system/apt_planner.hpp"

#include "host/tools.hpp"
#include "net/transfer.hpp"
#include "os/files.hpp"
#include "system/kept_driver.hpp"
#include "system/kernel_packages.hpp"
#include "system/preflight.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_venv_package = "python3-venv";
constexpr const char* k_not_listed_yet =
    "its packages are listed, and confirmed, once apt's lists are up to date";

EnableComponents enable_components(const AptSources& sources) {
    return {k_components_file, sources.text, "enables " + join_words(sources.missing)};
}

bool adds_a_source(const Steps& steps) {
    return has_step<EnableComponents, AddRepository, PinBranch>(steps);
}

}  // namespace

AptPlanner::AptPlanner(const Manifest& manifest, const Request& request, SystemUse use,
                       std::string why_not)
    : m_request(request),
      m_distribution(find_distribution(manifest, request.host.os)),
      m_use(use),
      m_why_not(std::move(why_not)) {}

bool AptPlanner::can_install() const {
    return m_use != SystemUse::none && m_distribution != nullptr &&
           !m_distribution->drivers.empty();
}

const AptMachine& AptPlanner::machine() {
    if (m_machine) return *m_machine;
    m_machine = {m_request.host.os.starts_with("ubuntu"), probe_boot_facts(), installed_debs(),
                 available_debs()};
    // A card that `gpus:` leaves out has no say in the driver.
    const auto driven = m_request.driven_gpus();
    for (const auto& gpu : m_request.host.gpus) {
        if (gpu.pci_id.empty() || std::ranges::count(driven, gpu.pci_id, &Gpu::pci_id) > 0)
            continue;
        const std::string device = "d0000" + gpu.pci_id.substr(gpu.pci_id.find(':') + 1) + "sv";
        std::erase_if(m_machine->boot.modaliases,
                      [&](const std::string& alias) { return contains(lower(alias), device); });
    }
    return *m_machine;
}

const AptSources& AptPlanner::sources() {
    if (m_sources) return *m_sources;
    Strings components = machine().ubuntu ? Strings{"restricted"}
                                          : Strings{"contrib", "non-free", "non-free-firmware"};
    // That is where Fabric Manager is.
    if (machine().ubuntu && machine().boot.nvswitch) components.emplace_back("multiverse");
    m_sources = examine_apt_sources(components);
    return *m_sources;
}

bool AptPlanner::knows_drivers() {
    return asks_apt() && sources().has_lists && sources().missing.empty();
}

std::optional<MachineProgram> AptPlanner::python() {
    if (!asks_apt() || !m_request.spec.has_python() || !m_request.tools.conda.empty())
        return std::nullopt;
    const Version& version = m_distribution->python;
    const fs::path executable = "/usr/bin/python" + version.str();
    if (std::ranges::count(m_request.tools.pythons, executable, &MachineProgram::executable) > 0)
        return std::nullopt;
    // Ubuntu has it in universe, which may be off; micromamba then stands in.
    if (m_use == SystemUse::trust && !machine().available.contains(k_venv_package))
        return std::nullopt;
    return MachineProgram{version, executable, k_venv_package,
                          is_file(fmt::format("/usr/include/python{}/Python.h", version))};
}

std::optional<AvailableDrivers> AptPlanner::available_drivers() {
    if (m_distribution == nullptr || m_distribution->drivers.empty()) return std::nullopt;
    const DriverRepository wanted = m_request.spec.driver.repository;
    AvailableDrivers supply{{}, wanted != DriverRepository::distro, "apt"};
    if (knows_drivers()) {
        supply.candidates = find_driver_candidates(machine());
        if (machine().has_nvidia_repository() && m_use == SystemUse::trust)
            supply.may_add_repository = false;
    } else {
        for (const auto& branch : m_distribution->drivers)
            supply.candidates.push_back({branch,
                                         {},
                                         {},
                                         DriverRepository::distro,
                                         !m_request.host.os.starts_with("ubuntu")});
    }
    // Where NVIDIA's repository overrides the distribution, a stop says so.
    std::erase_if(supply.candidates, [&](const DriverCandidate& candidate) {
        return wanted == DriverRepository::nvidia && candidate.repository != wanted;
    });
    return supply;
}

void AptPlanner::add_to(Plan& plan, bool is_this_machine) {
    const bool manages_driver = can_install() && m_request.driver_fixed == DriverFixed::no;
    Steps steps;
    if (can_install()) plan_tools(plan, steps);
    if (is_this_machine && has_step<BuildGeneration>(plan.steps)) {
        const bool fetches_conda = std::ranges::count(steps_of<Install>(plan.steps), conda_client(),
                                                      &Install::component) > 0;
        append(plan.warnings, describe_untrusted(fetches_conda, plan.stack.compiler.has_value()));
    }
    if (!manages_driver) plan_by_hand(plan);
    if (manages_driver && plan.stack.driver.action == DriverComponent::Action::needed)
        plan_driver(plan, steps);
    if (is_this_machine && plan.stack.driver.action == DriverComponent::Action::kept) {
        const BootFacts boot = probe_boot_facts();
        append(plan.warnings, threats_to_kept_driver(m_request.host, boot));
        const bool lacks_manager =
            boot.nvswitch && !m_request.host.container && !runs_fabric_manager();
        if (lacks_manager && manages_driver && asks_apt()) plan_fabric_manager(plan, steps);
        if (lacks_manager && !has_step<InstallFabricManager>(steps)) {
            plan.warnings.push_back(fmt::format(
                "This machine has NVSwitches, and CUDA fails on it until Fabric Manager {} runs.",
                plan.stack.driver.version));
        }
    }
    if (manages_driver && asks_apt() && m_request.spec.driver.hold) plan_hold(steps);

    if (adds_a_source(steps) ||
        (m_use != SystemUse::trust &&
         has_step<InstallTools, InstallDriver, InstallFabricManager>(steps)))
        steps.emplace_back(UpdatePackageLists());
    // The kinds of Step are listed in the order in which they are carried out.
    std::ranges::stable_sort(steps, {}, &Step::index);
    plan.steps.insert(plan.steps.begin(), steps.begin(), steps.end());
}

void AptPlanner::plan_by_hand(Plan& plan) const {
    const DriverComponent& driver = plan.stack.driver;
    std::string why =
        m_request.driver_fixed == DriverFixed::no ? m_why_not : describe(m_request.driver_fixed);
    if (m_distribution == nullptr || m_distribution->drivers.empty()) {
        why = fmt::format(
            "it installs drivers on Ubuntu 16.04 to 26.04 (LTS) and Debian 12 and 13, and this is "
            "{}",
            m_request.host.os);
    } else if (m_request.driver_fixed == DriverFixed::needs_root) {
        why += " (`sudo cudaprov apply`)";
    }
    if (driver.action == DriverComponent::Action::needed) {
        plan.manual_steps.emplace_back(
            fmt::format("Install NVIDIA driver {} with the {} kernel modules, and reboot; until "
                        "then the GPU cannot be used. cudaprov does not, because {}.",
                        driver.version, driver.modules, why));
    }
    if (m_request.spec.driver.hold)
        plan.warnings.push_back(fmt::format("`hold: true` is ignored, because {}.", why));
}

// What stale lists say may not hold after an update, so it stops nothing yet.
void AptPlanner::add_blockers(Plan& plan, const std::vector<Blocker>& stops) const {
    for (const auto& stop : stops) {
        if (m_use == SystemUse::trust) plan.blockers.push_back(stop);
        if (m_use == SystemUse::ask)
            plan.warnings.push_back(fmt::format(
                "Unless `apt-get update` changes it, apply will stop: {}.", stop.message));
    }
}

void AptPlanner::plan_tools(Plan& plan, Steps& steps) {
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
    if (asks_apt() && std::ranges::any_of(installs, &Install::downloads) &&
        machine_certificates().empty())
        wanted.emplace_back("ca-certificates");
    if (wanted.empty()) return;
    InstallTools step{join_words(wanted)};
    step.transaction.request = {"--no-install-recommends", "--no-remove"};
    append(step.transaction.request, wanted);
    const Simulation simulation =
        asks_apt() ? simulate_install(step.transaction.request) : Simulation();
    step.transaction.changes = simulation.changes;
    if (!simulation.failure.empty() && m_use == SystemUse::trust) {
        plan.blockers.push_back(
            {fmt::format("apt cannot install {}: {}", step.detail, trim(simulation.failure)),
             "Fix that with apt, and apply again.", "apt-failed"});
    }
    if (!simulation.failure.empty()) step.detail += std::string("; ") + k_not_listed_yet;
    steps.emplace_back(std::move(step));
}

// Returns whether apt has to take in a source before it can say more.
bool AptPlanner::plan_repository(Plan& plan, const DriverCandidate& candidate, Steps& steps) {
    if (asks_apt() && !sources().missing.empty()) steps.emplace_back(enable_components(sources()));
    if (m_use == SystemUse::trust && !sources().has_lists) {
        plan.blockers.push_back(
            {fmt::format("apt has no lists of {}'s own packages", m_request.host.os),
             "Fix what `sudo apt-get update` reports, and apply again.", "apt-failed"});
    }
    if (candidate.repository == DriverRepository::nvidia &&
        m_request.spec.driver.repository == DriverRepository::distro) {
        plan.blockers.push_back(
            {"the file says `repository: distro`, and NVIDIA's repository, which apt has, "
             "overrides the distribution's drivers",
             "Remove that repository (the cuda-keyring package), or that line."});
    }
    if (candidate.repository == DriverRepository::nvidia &&
        !(asks_apt() && machine().has_nvidia_repository())) {
        const auto keyring = m_distribution->keyring.find(m_request.host.arch);
        if (keyring == m_distribution->keyring.end() ||
            (asks_apt() && machine().installed.contains("cuda-keyring"))) {
            add_blockers(
                plan, {{fmt::format("driver {} has to come from NVIDIA's repository, which {}",
                                    candidate.branch,
                                    keyring == m_distribution->keyring.end()
                                        ? "cudaprov cannot add on " + m_request.host.os + " " +
                                              m_request.host.arch
                                        : "apt cannot read"),
                        "Add it as NVIDIA's installation guide says, check `sudo apt-get update`, "
                        "and apply again. `driver: keep` leaves the driver alone.",
                        "apt-failed"}});
            return true;
        }
        Package file = keyring->second;
        file.name = "cuda-keyring";
        file.file = url_file_name(file.url);
        steps.emplace_back(AddRepository{
            file, fmt::format("adds NVIDIA's repository, {}",
                              m_request.spec.driver.repository == DriverRepository::any
                                  ? "because the distribution has no driver that fits"
                                  : "as the file asks")});
    } else if (!candidate.pin.empty() && !machine().installed.contains(candidate.pin)) {
        steps.emplace_back(PinBranch{candidate.pin,
                                     fmt::format("keeps apt to branch {}", candidate.branch),
                                     {{candidate.pin}, simulate_install({candidate.pin}).changes}});
    }
    return candidate.packages.empty() || adds_a_source(steps);
}

void AptPlanner::plan_driver(Plan& plan, Steps& steps) {
    const DriverComponent& driver = plan.stack.driver;
    const DriverCandidate& candidate = driver.candidate.value();
    InstallDriver install{
        candidate, candidate.version.empty() ? driver.version.str() : candidate.version.str(),
        m_request.host.driver.str(),
        fmt::format("{} modules, from {}", driver.modules,
                    candidate.repository == DriverRepository::nvidia ? "NVIDIA's repository"
                                                                     : "the distribution")};
    const bool replaces_loaded = !m_request.host.driver.empty() && !candidate.installed;
    if (replaces_loaded) plan.replaced_driver = "the loaded driver " + install.previous;
    if (asks_apt())
        append(plan.blockers, check_machine_preflight(machine(), candidate, replaces_loaded));

    const bool waits_for_lists = plan_repository(plan, candidate, steps);
    if (waits_for_lists && asks_apt()) install.detail += std::string("; ") + k_not_listed_yet;
    if (waits_for_lists || list_driver_packages(plan, install)) {
        install.replaces_driver = !plan.replaced_driver.empty();
        steps.emplace_back(std::move(install));
    }
    steps.emplace_back(LoadDriver{driver.version});
}

// Returns whether apt has anything to do.
bool AptPlanner::list_driver_packages(Plan& plan, InstallDriver& install) {
    const DriverCandidate& candidate = install.candidate;
    install.detail +=
        fmt::format(", {}, {}", candidate.dkms ? "built by DKMS" : "prebuilt and signed",
                    machine().is_desktop() ? "with graphics" : "headless");
    // Recommends bring X11 to a server, and a desktop its 32-bit libraries.
    if (!machine().is_desktop())
        install.transaction.request.emplace_back("--no-install-recommends");
    if (candidate.installed) install.transaction.request.emplace_back("--no-upgrade");
    // Replacing a driver has been agreed to, and its packages may be held.
    if (!candidate.installed)
        append(install.transaction.request,
               {"--allow-change-held-packages", "--ignore-hold", "--allow-downgrades"});
    append(install.transaction.request, candidate.packages);
    Simulation simulation = simulate_install(install.transaction.request);
    if (const Strings more = kernel_companions(machine(), simulation.changes); !more.empty()) {
        append(install.transaction.request, more);
        simulation = simulate_install(install.transaction.request);
    }
    install.transaction.changes = simulation.changes;
    if (const std::string kernel = kernel_added_by(simulation.changes); !kernel.empty()) {
        install.detail += ", with kernel " + kernel;
        plan.warnings.push_back(
            fmt::format("The driver's packages bring kernel {}, and {} is running. The next "
                        "boot starts the new kernel.",
                        kernel, machine().boot.running_kernel));
    }
    note_what_goes(plan, simulation.changes);
    if (simulation.changes.empty() && simulation.failure.empty()) return false;
    add_blockers(plan, check_packages_preflight(machine(), candidate, simulation));
    return true;
}

// A driver that is installed but not loaded, as after a kernel upgrade, is still somebody's choice.
void AptPlanner::note_what_goes(Plan& plan, const std::vector<PackageChange>& changes) {
    Strings held;
    for (const auto& change : changes) {
        const auto deb = machine().installed.find(change.name);
        if (deb == machine().installed.end() || change.version == change.previous) continue;
        if (deb->second.held) held.push_back(change.name);
        const Version old = upstream_version(deb->second.version);
        if (plan.replaced_driver.empty() && is_versioned_with_driver(change.name) &&
            (deb->second.held || old.major() != upstream_version(change.version).major()))
            plan.replaced_driver = "the installed driver " + old.str();
    }
    if (held.empty()) return;
    plan.warnings.push_back(
        fmt::format("This overrides and ends the hold on {}.", join_words(held)));
    if (plan.replaced_driver.empty()) plan.replaced_driver = "the held " + join_words(held);
}

// Only the package at the driver's exact version will do.
void AptPlanner::plan_fabric_manager(Plan& plan, Steps& steps) {
    const auto is_it = [](const std::string& name) {
        return name.starts_with("nvidia-fabricmanager") && !contains(name, "-dev");
    };
    const Version& driver = plan.stack.driver.version;
    Strings names;
    std::ranges::copy_if(machine().available, std::back_inserter(names), is_it);
    for (const auto& [name, deb] : machine().installed) {
        if (is_it(name) && upstream_version(deb.version) == driver) return;
    }
    InstallFabricManager step{driver.str(), "for the NVSwitches; it is enabled and started"};
    for (const auto& [name, record] : show_debs(names)) {
        if (upstream_version(field_of(record, "version")) != driver) continue;
        step.transaction.request = {"--no-install-recommends", "--no-remove", name};
        const Simulation simulation = simulate_install(step.transaction.request);
        const auto touches_driver = [](const PackageChange& change) {
            return is_versioned_with_driver(change.name);
        };
        if (!simulation.failure.empty() || std::ranges::any_of(simulation.changes, touches_driver))
            continue;
        step.transaction.changes = simulation.changes;
        steps.emplace_back(std::move(step));
        return;
    }
    // Ubuntu's Fabric Manager serves only its own server driver.
    const auto server =
        machine().installed.find(fmt::format("libnvidia-compute-{}-server", driver.major()));
    if (server == machine().installed.end() || upstream_version(server->second.version) != driver ||
        sources().missing.empty())
        return;
    steps.emplace_back(enable_components(sources()));
    step.detail += std::string("; ") + k_not_listed_yet;
    steps.emplace_back(std::move(step));
}

void AptPlanner::plan_hold(Steps& steps) {
    std::map<std::string, InstalledDeb> after = machine().installed;
    bool unlisted = false;
    if (const auto* driver = find_step<InstallDriver>(steps)) {
        unlisted = driver->transaction.changes.empty();
        for (const auto& change : driver->transaction.changes)
            after[change.name] = {change.version, false};
    }
    std::set<Version> drivers;
    for (const auto& [name, deb] : after) {
        if (name.starts_with("libnvidia-compute") || contains(name, "cuda1") ||
            name.starts_with("nvidia-driver-cuda"))
            drivers.insert(upstream_version(deb.version));
    }
    HoldPackages hold;
    const auto add = [&](const std::string& name) {
        if (after.contains(name) && !after[name].held && !after[name].version.empty())
            add_once(hold.packages, name);
    };
    for (const auto& [name, deb] : after) {
        const bool prebuilt = name.starts_with("linux-modules-nvidia") && !deb.version.empty();
        if (prebuilt ||
            (is_nvidia_package(name) && drivers.contains(upstream_version(deb.version))))
            add(name);
        // A newer kernel would boot with no module, so it waits with them.
        for (const auto& flavour : prebuilt ? machine().kernel_flavours() : Strings())
            add("linux-image-" + flavour);
    }
    if (unlisted) hold.packages.clear();
    if (unlisted || !hold.packages.empty()) steps.emplace_back(std::move(hold));
}

}  // namespace cudaprov
