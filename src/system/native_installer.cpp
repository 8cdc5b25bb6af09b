#include "system/native_installer.hpp"

#include "host/engine_settings.hpp"
#include "os/interruption.hpp"
#include "sources/gather.hpp"
#include "system/apt.hpp"
#include "system/apt_sources.hpp"
#include "system/dnf.hpp"
#include "system/driver_loading.hpp"
#include "system/key_enrollment.hpp"
#include "system/preflight.hpp"
#include "system/saved_file.hpp"
#include "system/server_settings.hpp"

namespace cudaprov {

const PackageRunner& NativeInstaller::runner(Manager manager) const {
    if (manager == Manager::apt) return m_apt;
    return m_dnf;
}

fs::path NativeInstaller::fetch(const Package& file) const {
    auto paths = gather_from_mirrors(m_context, {file}, file.name);
    if (!paths) paths = gather(m_context, SourceId::upstream, {file}, file.name);
    return paths->at(0);
}

void NativeInstaller::add_source(const EnableComponents& step, const OnChange& on_change) {
    const Uninterrupted scope("apt's sources");
    on_change(
        [old = SavedFile(step.path), &progress = m_context.progress] { old.restore(progress); });
    fs::create_directories(step.path.parent_path());
    write_components_file(step.content);
}

void NativeInstaller::add_source(const AddRepository& step, const OnChange& on_change) {
    const Strings request{"--no-remove", fetch(step.keyring).string()};
    install_source_package(step.keyring.name, {request, simulate_install(request).changes},
                           on_change);
}

void NativeInstaller::add_source(const WriteRepository& step, const OnChange& on_change) {
    std::vector<std::pair<fs::path, std::string>> files;
    if (step.key) files.emplace_back(step.key_path, read_file(fetch(*step.key)));
    files.emplace_back(step.path, step.content);
    const Uninterrupted scope("the package sources");
    for (const auto& [path, content] : files) {
        on_change(
            [old = SavedFile(path), &progress = m_context.progress] { old.restore(progress); });
        write_setting(path, content);
    }
}

void NativeInstaller::add_source(const AddSourcePackage& step, const OnChange& on_change) {
    install_source_package(step.package, step.transaction, on_change);
}

void NativeInstaller::install_source_package(const std::string& package,
                                             const PackageTransaction& transaction,
                                             const OnChange& on_change) const {
    const PackageRunner& manager = runner(transaction.manager);
    manager.install(transaction, package, [&] {
        on_change(
            [&manager, package, transaction] { manager.take_out(package, transaction.changes); });
    });
}

void NativeInstaller::install(const InstallTools& step) {
    runner(step.transaction.manager).install(step.transaction, step.detail, {});
}

void NativeInstaller::set_options(const SetModuleOptions& step, const OnChange& on_change) {
    set_module_options(step.options, m_context.progress, on_change);
}

void NativeInstaller::enroll(const std::string& password, const OnChange& on_change) {
    enroll_key(password, m_context.progress, on_change);
}

void NativeInstaller::require_loadable_module(const Version& branch, bool is_built_here) {
    if (m_has_module) return;
    require_module(branch);
    if (is_built_here) require_signed_module(m_context.progress);
    m_has_module = true;
}

void NativeInstaller::install(const InstallDriver& step, const Host& host,
                              const std::function<void()>& on_installed) {
    // The downloads took a while, and a job may have started.
    const Manager manager = step.transaction.manager;
    MachinePackages machine{manager, probe_boot_facts(), host.nvswitch, {}, {}};
    // The packages only tell a desktop's processes from jobs, which matter only to a replacement.
    if (step.replaces_driver) {
        machine.installed =
            manager == Manager::apt
                ? installed_debs()
                : survey_dnf(machine.boot, host.nvswitch, {step.transaction.bundle}).installed;
    }
    for (const auto& stop : check_machine_preflight(machine, step.replaces_driver))
        throw Error(stop.id, stop.message, stop.fix);
    runner(manager).install(step.transaction, "driver " + step.version, [&] {
        require_loadable_module(step.candidate.branch, step.candidate.dkms);
        on_installed();
    });
}

void NativeInstaller::install(const InstallFabricManager& step, const Host& host,
                              const std::function<void()>& on_installed) {
    runner(step.transaction.manager).install(step.transaction, "Fabric Manager", on_installed);
    enable_fabric_manager(host.nvswitch);
    start_fabric_manager(host.nvswitch, m_context.progress);
}

void NativeInstaller::install(const InstallServerPackages& step,
                              const std::function<void()>& on_installed) {
    runner(step.transaction.manager).install(step.transaction, step.detail, on_installed);
}

std::string NativeInstaller::load(const LoadDriver& step, const Host& host) {
    require_loadable_module(step.branch, step.is_built_here);
    if (host.nvswitch != NvSwitch::none) enable_fabric_manager(host.nvswitch);
    if (step.waits_for_key)
        return "the firmware has yet to enrol the key that signs the driver, on a screen at boot";
    return load_modules(host, m_context.progress);
}

void NativeInstaller::configure(const SetPersistence& step, bool has_driver) {
    set_persistence(step.on, has_driver, m_context.progress);
}

void NativeInstaller::configure(const WriteCdiSpecification& step) {
    write_cdi_specification(step.path, m_context);
}

void NativeInstaller::configure(const ConfigureEngine& step) {
    // The file is read again, since someone may have edited it while the driver was installed.
    const auto text = merged_settings(step.engine);
    if (!text) return;
    keep_original(step.path, m_context.progress);
    write_setting(step.path, *text);
}

}  // namespace cudaprov
