#include "system/dnf_planner.hpp"

#include "system/dnf_candidates.hpp"
#include "system/preflight.hpp"

namespace cudaprov {

std::string id_of_repository(const PackageRepository& repository) {
    const Strings parts = split(repository.url, "/");
    return fmt::format("cuda-{}-{}", parts.at(parts.size() - 2), parts.back());
}

const DnfMachine& DnfPlanner::machine() {
    if (!m_machine)
        m_machine = survey_dnf(probe_boot_facts(), m_request.host.nvswitch, {bundle_folder()});
    return *m_machine;
}

std::optional<AvailableDrivers> DnfPlanner::listed_drivers() {
    if (!can_ask() || !machine().has_nvidia_repository()) return std::nullopt;
    return AvailableDrivers{find_driver_candidates(machine()), !is_final(), "dnf"};
}

AvailableDrivers DnfPlanner::presumed_drivers() const {
    AvailableDrivers supply{{}, true, "dnf"};
    for (const auto& branch : m_distribution->drivers)
        supply.candidates.push_back({branch, {}, {}, DriverRepository::nvidia});
    return supply;
}

void DnfPlanner::plan_nvidias_repository(Plan& plan, Steps& steps) {
    const auto known = m_distribution->rpm_repositories.find(m_request.host.arch);
    const bool is_known = known != m_distribution->rpm_repositories.end();
    const std::string id = is_known ? id_of_repository(known->second) : "";
    const fs::path file = fmt::format("/etc/yum.repos.d/{}.repo", id.substr(0, id.rfind('-')));
    if (!is_known || (can_ask() && path_taken(file))) {
        add_blockers(plan, {{is_known ? "dnf has no driver from NVIDIA's repository, which is in " +
                                            file.string()
                                      : "NVIDIA has no repository for " + m_request.host.arch,
                             "Check that it is enabled, and fix what `sudo dnf makecache` reports. "
                             "`driver: keep` leaves the driver alone.",
                             "dnf-failed"}});
        return;
    }
    steps.emplace_back(WriteRepository{
        file,
        fmt::format("# Written by cudaprov.\n[{0}]\nname={0}\nbaseurl={1}\nenabled=1\ngpgcheck=1\n"
                    "gpgkey={2}\n",
                    id, known->second.url, known->second.key),
        "adds NVIDIA's repository", Manager::dnf});
}

void DnfPlanner::plan_epel(Plan& plan, Steps& steps) {
    constexpr const char* k_epel = "epel-release";
    if (machine().available.contains("dkms") || machine().installed.contains("dkms")) return;
    if (machine().installed.contains(k_epel) || !machine().available.contains(k_epel)) {
        add_blockers(plan, {{"the driver's modules are built by DKMS, and dnf has no dkms package",
                             "It is in EPEL. Enable that as its documentation says, check `sudo "
                             "dnf makecache`, and apply again.",
                             "dnf-failed"}});
        return;
    }
    AddSourcePackage step{k_epel, "adds EPEL, which has DKMS", addition_of({k_epel})};
    step.transaction.changes = simulate(step.transaction).changes;
    steps.emplace_back(std::move(step));
}

bool DnfPlanner::plan_repository(Plan& plan, const DriverCandidate& candidate, Steps& steps) {
    if (m_request.spec.driver.repository == DriverRepository::distro) {
        plan.blockers.push_back(
            {fmt::format("the file says `repository: distro`, and on {} the driver comes from "
                         "NVIDIA's repository",
                         m_request.host.os),
             "Remove that line."});
    }
    if (!can_ask() || !machine().has_nvidia_repository()) plan_nvidias_repository(plan, steps);
    if (can_ask()) plan_epel(plan, steps);
    return candidate.packages.empty() || std::ranges::any_of(steps, adds_a_source);
}

Simulation DnfPlanner::request_driver(Plan& plan, InstallDriver& install) {
    install.transaction = dnf_transaction_for(machine(), install.candidate);
    install.transaction.bundle = bundle_folder();
    if (!install.transaction.stream.empty()) {
        install.detail += ", stream " + install.transaction.stream;
    } else if (!m_request.spec.driver.hold && m_bundled == nullptr) {
        plan.warnings.emplace_back(
            "This repository has no stream for a branch, so `dnf upgrade` moves the driver to the "
            "newest one. `driver: {hold: true}` prevents that.");
    }
    return simulate(install.transaction);
}

std::vector<Blocker> DnfPlanner::check_kernel(const DriverCandidate& /*candidate*/,
                                              const Simulation& simulation) {
    const std::string& kernel = machine().boot.next_kernel;
    std::vector<Blocker> stops;
    if (!machine().headers.contains(kernel) && !has_installed_headers(kernel))
        stops.push_back(
            no_headers(Manager::dnf, kernel, "kernel-devel-" + kernel, "sudo dnf upgrade kernel"));
    for (const auto& change : simulation.changes) {
        const auto installed = machine().installed.find(change.name);
        if (installed == machine().installed.end() || !installed->second.held ||
            is_nvidia_package(change.name))
            continue;
        stops.push_back(
            {fmt::format("installing the driver would change {}, whose version is locked",
                         change.name),
             fmt::format("If it may change, run `sudo dnf versionlock delete {}`, and apply again.",
                         change.name),
             "dnf-failed"});
    }
    return stops;
}

PackageTransaction DnfPlanner::addition_of(const Strings& packages) {
    PackageTransaction transaction{packages, {}, Manager::dnf, bundle_folder()};
    transaction.request.emplace_back("--setopt=install_weak_deps=False");
    return transaction;
}

std::vector<Strings> DnfPlanner::fabric_managers_at(const Version& driver) {
    const Strings packages = fabric_manager_rpms(machine(), driver);
    return packages.empty() ? std::vector<Strings>() : std::vector<Strings>{packages};
}

std::string DnfPlanner::persistence_package(const DriverComponent& driver) {
    // NVIDIA's compute package depends on it.
    const bool is_kept = driver.action == DriverComponent::Action::kept;
    return is_kept && machine().has_version(k_persistence_daemon, driver.version)
               ? fmt::format("{}-{}", k_persistence_daemon, driver.version)
               : "";
}

WriteRepository DnfPlanner::container_repository(const PackageRepository& repository) const {
    const fs::path key = "/etc/pki/rpm-gpg/cudaprov-nvidia-container-toolkit";
    // NVIDIA signs this repository's lists, and not each package.
    return {"/etc/yum.repos.d/nvidia-container-toolkit.repo",
            fmt::format("# Written by cudaprov.\n[{0}]\nname={0}\nbaseurl={1}\nenabled=1\n"
                        "repo_gpgcheck=1\ngpgcheck=0\ngpgkey=file://{2}\n",
                        k_container_toolkit, repository.url, key.string()),
            {},
            Manager::dnf,
            {},
            key};
}

}  // namespace cudaprov
