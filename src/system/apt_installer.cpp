#include "system/apt_installer.hpp"

#include "host/boot_facts.hpp"
#include "os/interruption.hpp"
#include "sources/gather.hpp"
#include "system/apt_sources.hpp"
#include "system/preflight.hpp"

namespace cudaprov {
namespace {

ProcessResult run_system_program(const std::string& program, const Strings& arguments) try {
    Command command = apt_command(program, arguments);
    command.time_limit = std::chrono::minutes(5);
    return run_command(command);
} catch (const Error& error) {
    return {127, 0, false, {}, error.what()};
}

// apt succeeds even when DKMS had no headers to build with.
void require_module(const Version& branch) {
    const std::string kernel = probe_boot_facts().next_kernel;
    const fs::path module = find_driver_module(kernel);
    const auto version =
        module.empty()
            ? std::nullopt
            : Version::parse(
                  trim(run_system_program("modinfo", {"-F", "version", module.string()}).out));
    if (!module.empty() && (!version || version->major() == branch.major())) return;
    throw Error(
        "module-missing",
        fmt::format("driver {} has no module for kernel {}, which boots next", branch, kernel),
        fmt::format("`sudo dkms autoinstall -k {}` builds it, or says why it cannot.", kernel));
}

void enable_fabric_manager() {
    const ProcessResult outcome =
        run_system_program("systemctl", {"enable", "nvidia-fabricmanager"});
    if (outcome.ok()) return;
    throw Error(
        "systemctl-failed",
        "Fabric Manager is installed, and cannot be set to start at boot, which CUDA needs "
        "on this machine: systemctl " +
            outcome.ending() + quote_output(outcome.err),
        "Fix that, run `sudo systemctl enable --now nvidia-fabricmanager`, and apply again.");
}

// A reboot would not fix a failure, which the driver check goes on to report.
void start_fabric_manager(Progress& progress) {
    const ProcessResult outcome =
        run_system_program("systemctl", {"start", "nvidia-fabricmanager"});
    if (!outcome.ok()) progress.note("Fabric Manager did not start" + quote_output(outcome.err));
}

std::string load_modules(const Host& host, Progress& progress) {
    const BootFacts boot = probe_boot_facts();
    if (!host.driver.empty())
        return fmt::format("the kernel still runs the old driver, {}", host.driver);
    if (boot.nouveau) return "nouveau holds the card, and is blocked from the next boot on";
    if (find_driver_module(boot.running_kernel).empty()) {
        return fmt::format("the driver's module is for kernel {}, and {} is running",
                           boot.next_kernel, boot.running_kernel);
    }
    const ProgressStep step(progress, "Loading the driver");
    const ProcessResult outcome = run_system_program("modprobe", {"--all", "nvidia", "nvidia-uvm"});
    if (!path_taken("/proc/driver/nvidia/version"))
        return "the module did not load: " +
               (outcome.err.empty() ? "modprobe " + outcome.ending() : last_lines(outcome.err, 1));
    if (boot.nvswitch) start_fabric_manager(progress);
    return {};
}

}  // namespace

void AptInstaller::add_source(const EnableComponents& step, const OnChange& on_change) {
    const Uninterrupted scope("apt's sources");
    const auto old = read_file_if_present(step.path);
    if (!old && path_taken(step.path)) throw_errno("read", step.path);
    on_change([old, path = step.path, &progress = m_context.progress] {
        try {
            if (old) return write_components_file(*old);
            fs::remove(path);
        } catch (const std::exception& error) {
            // The error that ended the apply matters more.
            progress.note(fmt::format("{} stays as it is: {}.", path.string(), error.what()));
        }
    });
    fs::create_directories(step.path.parent_path());
    write_components_file(step.content);
}

void AptInstaller::add_source(const AddRepository& step, const OnChange& on_change) {
    const Package& keyring = step.keyring;
    auto paths = gather_from_mirrors(m_context, {keyring}, keyring.name);
    if (!paths) paths = gather(m_context, SourceId::upstream, {keyring}, keyring.name);
    const Strings request{"--no-remove", paths->at(0).string()};
    install_source_package(keyring.name, {request, simulate_install(request).changes}, on_change);
}

void AptInstaller::add_source(const PinBranch& step, const OnChange& on_change) {
    install_source_package(step.package, step.transaction, on_change);
}

void AptInstaller::install_source_package(const std::string& package,
                                          const PackageTransaction& transaction,
                                          const OnChange& on_change) const {
    m_apt.install(transaction, package, [&] {
        on_change([this, package, transaction] { m_apt.take_out(package, transaction.changes); });
    });
}

void AptInstaller::install(const InstallTools& step) {
    m_apt.install(step.transaction, step.detail);
}

void AptInstaller::install(const InstallDriver& step, const Host& host,
                           const std::function<void()>& on_installed) {
    // The downloads took a while, and a job may have started.
    const AptMachine machine{
        host.os.starts_with("ubuntu"), probe_boot_facts(), installed_debs(), {}};
    for (const auto& stop : check_machine_preflight(machine, step.candidate, step.replaces_driver))
        throw Error(stop.id, stop.message, stop.fix);
    m_apt.install(step.transaction, "driver " + step.version, [&] {
        require_module(step.candidate.branch);
        on_installed();
    });
    m_has_module = true;
}

void AptInstaller::install(const InstallFabricManager& step,
                           const std::function<void()>& on_installed) {
    m_apt.install(step.transaction, "Fabric Manager", on_installed);
    enable_fabric_manager();
    start_fabric_manager(m_context.progress);
}

std::string AptInstaller::load(const LoadDriver& step, const Host& host) {
    if (!m_has_module) require_module(step.branch);
    if (probe_boot_facts().nvswitch) enable_fabric_manager();
    return load_modules(host, m_context.progress);
}

}  // namespace cudaprov
