#include "system/preflight.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_or_keep =
    " `driver: keep` leaves the driver alone, and chooses versions to suit it.";

void check_versions(const MachinePackages& machine, const DriverCandidate& candidate,
                    const Simulation& simulation, std::vector<Blocker>& stops) {
    std::map<std::string, Version> after;
    for (const auto& [name, deb] : machine.installed) after[name] = upstream_version(deb.version);
    for (const auto& change : simulation.changes)
        after[change.name] = upstream_version(change.version);
    Version driver;
    for (const auto& change : simulation.changes) {
        if (!is_versioned_with_driver(change.name) || change.version.empty()) continue;
        driver = after[change.name];
        if (driver.first(1) == candidate.branch) continue;
        stops.push_back(
            {fmt::format("asked for driver {}, {} would install {} {}", candidate.branch,
                         name_of(machine.manager), change.name, change.version),
             "That branch has been retired. Name another as `driver:` in the file.",
             failure_id(machine.manager)});
        return;
    }
    Strings names;
    for (const auto& [name, version] : after) {
        if (!version.empty()) names.push_back(name);
    }
    for (const auto& name : fabric_packages_among(names)) {
        const Version& version = after[name];
        if (driver.empty() || version == driver) continue;
        stops.push_back(
            {fmt::format("{} has {} {} and driver {}, and NVSwitch needs them the same",
                         name_of(machine.manager), name, version, driver),
             "Try again when the archive has caught up, or name another branch as `driver:` in the "
             "file.",
             "fabric-manager"});
    }
}

}  // namespace

Blocker cannot_install(Manager manager, const Strings& packages, const Simulation& simulation) {
    return {fmt::format("{} cannot install {}: {}", name_of(manager), join_words(packages),
                        join(split(simulation.failure, "\n"), " ")),
            fmt::format("Fix that with {}, and apply again.", name_of(manager)),
            failure_id(manager)};
}

Blocker no_headers(Manager manager, const std::string& kernel, const std::string& package,
                   const std::string& upgrade) {
    return {
        fmt::format("the driver must be built for kernel {}, which boots next, and {} has no {}",
                    kernel, name_of(manager), package),
        fmt::format("Install its headers, or a current kernel with `{}`, and apply again.{}",
                    upgrade, k_or_keep),
        "no-headers"};
}

std::vector<Blocker> check_machine_preflight(const MachinePackages& machine, bool replaces_driver) {
    const BootFacts& boot = machine.boot;
    std::vector<Blocker> stops;
    if (boot.provided_by == "vgpu") {
        stops.push_back(
            {"this machine is a vGPU guest, which needs its provider's own driver",
             std::string("Install the GRID driver that the provider names for this host.") +
                 k_or_keep,
             "vgpu"});
    }
    if (boot.provided_by == "jetson")
        stops.push_back({"a Jetson's driver is part of its system image",
                         std::string("Flash a JetPack that has it.") + k_or_keep, "jetson"});
    if (boot.runfile_driver) {
        stops.push_back(
            {fmt::format("the driver here was installed by NVIDIA's runfile, and {} would mix its "
                         "files with the new one's",
                         name_of(machine.manager)),
             std::string("Run `sudo nvidia-uninstall`, and apply again before you reboot.") +
                 k_or_keep,
             "runfile-driver"});
    }
    if (const Strings jobs = replaces_driver ? find_compute_jobs(machine.is_desktop()) : Strings();
        !jobs.empty()) {
        stops.push_back({fmt::format("the driver would be replaced while the GPU is in use by {}",
                                     join_words(jobs)),
                         "Apply again when those have ended.", "gpu-busy"});
    }
    return stops;
}

std::vector<Blocker> check_other_environments(const Manifest& manifest, const Home& home,
                                              const std::string& own_name, const Version& driver) {
    const auto branch = std::ranges::find(manifest.drivers, driver.first(1), &DriverBranch::branch);
    std::vector<Blocker> stops;
    for (const auto& name :
         branch == manifest.drivers.end() ? Strings() : environment_names(home)) {
        const auto other = name == own_name ? std::nullopt : read_environment(home, name);
        if (!other || !other->current || other->current->driver_api <= branch->cuda) continue;
        stops.push_back(
            {fmt::format("driver {} runs CUDA up to {}, and the environment {} needs {}", driver,
                         branch->cuda, name, other->current->driver_api),
             fmt::format("Name a newer `driver:`, or first run `cudaprov remove {}`.", name),
             "driver-in-use"});
    }
    return stops;
}

std::vector<Blocker> check_packages_preflight(const MachinePackages& machine,
                                              const DriverCandidate& candidate,
                                              const Simulation& simulation) {
    std::vector<Blocker> stops;
    if (!simulation.failure.empty())
        stops.push_back(cannot_install(machine.manager, candidate.packages, simulation));
    Strings bystanders;
    for (const auto& change : simulation.changes) {
        if (change.version.empty() && !is_nvidia_package(change.name))
            bystanders.push_back(change.name);
    }
    if (!bystanders.empty()) {
        stops.push_back(
            {fmt::format("installing the driver would remove {}", join_words(bystanders)),
             fmt::format("If they may go, remove them with {}, and apply again.",
                         name_of(machine.manager)),
             failure_id(machine.manager)});
    }
    check_versions(machine, candidate, simulation, stops);
    return stops;
}

}  // namespace cudaprov
