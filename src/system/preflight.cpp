#include "system/preflight.hpp"

#include "system/kernel_packages.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_or_keep =
    " `driver: keep` leaves the driver alone, and chooses versions to suit it.";

Blocker untrusted_key(const AptMachine& machine) {
    const std::string create = machine.ubuntu
                                   ? "`sudo update-secureboot-policy --new-key`"
                                   : "`sudo openssl req -new -x509 -newkey rsa:2048 -nodes -days "
                                     "36500 -subj /CN=DKMS -keyout /var/lib/dkms/mok.key -outform "
                                     "DER -out /var/lib/dkms/mok.pub` (make that folder first)";
    const fs::path& key = machine.boot.signing_key;
    const std::string usual =
        machine.ubuntu ? "/var/lib/shim-signed/mok/MOK.der" : "/var/lib/dkms/mok.pub";
    return {"Secure Boot is on, and trusts no key that DKMS could sign the driver with",
            fmt::format("{} `sudo mokutil --import {}`, reboot, choose Enroll MOK at the console, "
                        "and apply again. Or turn Secure Boot off in the firmware.{}",
                        key.empty() ? "Create one with " + create + ". Then run" : "Run",
                        key.empty() ? usual : key.string(), k_or_keep),
            "secure-boot"};
}

void check_versions(const AptMachine& machine, const DriverCandidate& candidate,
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
        stops.push_back({fmt::format("asked for driver {}, apt would install {} {}",
                                     candidate.branch, change.name, change.version),
                         "That branch has been retired. Name another as `driver:` in the file.",
                         "apt-failed"});
        return;
    }
    for (const auto& [name, version] : after) {
        if (!name.starts_with("nvidia-fabricmanager") || version.empty() || driver.empty() ||
            version == driver)
            continue;
        stops.push_back(
            {fmt::format("apt has {} {} and driver {}, and NVSwitch needs them the same", name,
                         version, driver),
             "Try again when the archive has caught up, or name another branch as `driver:` in the "
             "file.",
             "fabric-manager"});
    }
}

}  // namespace

bool is_versioned_with_driver(const std::string& name) {
    return name.starts_with("libnvidia-compute") || contains(name, "cuda1") ||
           name.starts_with("nvidia-driver-cuda") || name.starts_with("nvidia-utils");
}

bool is_nvidia_package(const std::string& package) {
    return contains(package, "nvidia") || contains(package, "cuda") ||
           package.starts_with("libnv") || package.starts_with("libxnvctrl");
}

std::vector<Blocker> check_machine_preflight(const AptMachine& machine,
                                             const DriverCandidate& candidate,
                                             bool replaces_driver) {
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
            {"the driver here was installed by NVIDIA's runfile, and apt would mix its files with "
             "the new one's",
             std::string("Run `sudo nvidia-uninstall`, and apply again before you reboot.") +
                 k_or_keep,
             "runfile-driver"});
    }
    if (candidate.dkms && boot.secure_boot && !boot.key_enrolled)
        stops.push_back(untrusted_key(machine));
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

std::vector<Blocker> check_packages_preflight(const AptMachine& machine,
                                              const DriverCandidate& candidate,
                                              const Simulation& simulation) {
    std::vector<Blocker> stops;
    const std::string& kernel = machine.boot.next_kernel;
    if (candidate.dkms && !machine.has_headers_for(kernel)) {
        stops.push_back(
            {fmt::format("the driver must be built for kernel {}, which boots next, and apt has no "
                         "linux-headers-{}",
                         kernel, kernel),
             fmt::format("Install its headers, or a current kernel with `sudo apt-get install "
                         "linux-image-{}`, and apply again.{}",
                         machine.kernel_flavours().empty() ? (machine.ubuntu ? "generic" : "amd64")
                                                           : machine.kernel_flavours()[0],
                         k_or_keep),
             "no-headers"});
    }
    const std::string added = kernel_added_by(simulation.changes);
    const auto is_its_module = [&](const PackageChange& change) {
        return change.name.starts_with("linux-modules-nvidia-") && change.name.ends_with(added);
    };
    if (!candidate.dkms && !added.empty() &&
        std::ranges::none_of(simulation.changes, is_its_module)) {
        stops.push_back({fmt::format("apt would install kernel {}, and has no modules of driver {} "
                                     "for it",
                                     added, candidate.branch),
                         "Try again when the archive has caught up, or name another branch as "
                         "`driver:` in the file.",
                         "module-missing"});
    }
    if (!simulation.failure.empty()) {
        stops.push_back({fmt::format("apt cannot install {}: {}", join_words(candidate.packages),
                                     join(split(simulation.failure, "\n"), " ")),
                         "Fix that with apt, and apply again.", "apt-failed"});
    }
    Strings bystanders;
    for (const auto& change : simulation.changes) {
        if (change.version.empty() && !is_nvidia_package(change.name))
            bystanders.push_back(change.name);
    }
    if (!bystanders.empty()) {
        stops.push_back(
            {fmt::format("installing the driver would remove {}", join_words(bystanders)),
             "If they may go, remove them with apt, and apply again.", "apt-failed"});
    }
    check_versions(machine, candidate, simulation, stops);
    return stops;
}

}  // namespace cudaprov
