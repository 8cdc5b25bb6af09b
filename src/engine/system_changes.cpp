#include "engine/system_changes.hpp"

#include "host/boot_facts.hpp"
#include "os/interruption.hpp"
#include "sources/gather.hpp"
#include "system/apt_sources.hpp"
#include "system/preflight.hpp"

namespace cudaprov {
namespace {

using Kind = Action::Kind;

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
        "Mend that, run `sudo systemctl enable --now nvidia-fabricmanager`, and apply again.");
}

// A reboot would not mend a failure, which the driver check goes on to report.
void start_fabric_manager(Progress& progress) {
    const ProcessResult outcome =
        run_system_program("systemctl", {"start", "nvidia-fabricmanager"});
    if (!outcome.ok()) progress.note("Fabric Manager did not start" + quote_output(outcome.err));
}

// Returns why that takes a reboot; empty when it is loaded.
std::string load_driver(const Host& host, Progress& progress) {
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

SystemChanges::SystemChanges(const ClientContext& context) : m_context(context), m_apt(context) {
    set_interruption_undo([this] { remove_sources(); });
}

SystemChanges::~SystemChanges() {
    const Uninterrupted scope("apt");
    remove_sources();
    set_interruption_undo({});
}

void SystemChanges::remove_sources() noexcept try {
    while (!m_added_packages.empty()) {
        m_apt.take_out(m_added_packages.back());
        m_added_packages.pop_back();
    }
    if (!std::exchange(m_wrote_components, false)) return;
    if (m_old_components) return write_components_file(*m_old_components);
    fs::remove(k_components_file);
} catch (const std::exception& error) {
    // The error that ended the apply matters more.
    m_context.progress.note(fmt::format("{} stays as it is: {}.", k_components_file, error.what()));
}

void SystemChanges::keep_sources() {
    m_added_packages.clear();
    m_wrote_components = false;
}

void SystemChanges::add_source(const Action& action) {
    if (!action.path.empty()) {
        const Uninterrupted scope("apt's sources");
        if (!m_wrote_components && path_taken(action.path)) {
            m_old_components = read_file_if_present(action.path);
            if (!m_old_components) throw_errno("read", action.path);
        }
        m_wrote_components = true;
        fs::create_directories(action.path.parent_path());
        return write_components_file(action.content);
    }
    Action install = action;
    if (!action.url.empty()) {
        const Package keyring{action.component,         {}, action.content, 0, action.url,
                              url_file_name(action.url)};
        const auto mirrored = gather_from_mirrors(m_context, {keyring}, action.component);
        install.apt_request = {"--no-remove", (mirrored ? *mirrored
                                                        : gather(m_context, SourceId::upstream,
                                                                 {keyring}, action.component))[0]
                                                  .string()};
        install.changes = simulate_install(install.apt_request).changes;
    }
    m_apt.install(install, action.component, [&] { m_added_packages.push_back(install); });
}

Actions SystemChanges::prepare(const Plan& plan) {
    constexpr int k_most_updates = 5;
    if (m_updates == k_most_updates)
        throw Error("apt-failed", "apt does not take in the sources that it was given",
                    "Mend what `sudo apt-get update` reports.");
    Actions taken;
    for (const auto& action : plan.actions) {
        // NVIDIA's repository waits until current lists show that the distribution will not do.
        const bool is_due = action.kind == Kind::apt_source &&
                            (!action.path.empty() || (m_updates > 0 && taken.empty()));
        if (is_due) add_source(action);
        if (action.kind == Kind::apt_update) m_apt.update();
        if (is_due || action.kind == Kind::apt_update) taken.push_back(action);
    }
    ++m_updates;
    return taken;
}

void SystemChanges::install_tools(const Plan& plan) const {
    for (const auto& action : plan.actions) {
        if (action.kind == Kind::apt_install && action.component == "tools")
            m_apt.install(action, action.detail);
    }
}

std::string SystemChanges::install_driver(const Plan& plan, const Host& host) {
    std::string reboot;
    const Version& branch = plan.stack.driver.version;
    bool installed = false;
    for (const auto& action : plan.actions) {
        if (action.kind == Kind::apt_install && action.component == "driver") {
            // The downloads took a while, and a job may have started.
            const AptMachine machine{
                host.os.starts_with("ubuntu"), probe_boot_facts(), installed_debs(), {}};
            for (const auto& stop : check_machine_preflight(
                     machine, plan.stack.driver.candidate.value(), !plan.replaced_driver.empty()))
                throw Error(stop.id, stop.message, stop.fix);
            m_apt.install(action, "driver " + action.version, [&] {
                require_module(branch);
                keep_sources();
            });
            installed = true;
        }
        if (action.kind == Kind::apt_install && action.component == k_fabric_manager) {
            m_apt.install(action, "Fabric Manager", [&] { keep_sources(); });
            enable_fabric_manager();
            start_fabric_manager(m_context.progress);
        }
        if (action.kind == Kind::apt_hold) m_apt.hold(action.apt_request);
        if (action.kind != Kind::load_driver) continue;
        if (!installed) require_module(branch);
        if (probe_boot_facts().nvswitch) enable_fabric_manager();
        reboot = load_driver(host, m_context.progress);
    }
    return reboot;
}

}  // namespace cudaprov
