#include "verify/server_checks.hpp"

#include "host/containers.hpp"
#include "host/driver_settings.hpp"
#include "host/engine_settings.hpp"
#include "host/nvswitch.hpp"

namespace cudaprov {
namespace {

Check check_switches(const Host& host, const Check& driver) {
    const bool is_nvlink5 = host.nvswitch == NvSwitch::nvlink5;
    const std::string fault = fabric_fault(host.nvswitch);
    if (fault.empty())
        return {"nvswitch", Status::pass,
                is_nvlink5 ? "Fabric Manager and nvlsm are running" : "Fabric Manager is running"};
    // A user may not see other users' processes, so CUDA itself has the last word.
    return {
        "nvswitch", driver.status == Status::fail ? Status::fail : Status::warn, fault,
        "fabric-manager",
        fmt::format("`sudo cudaprov apply` installs what is missing. Then run `{}sudo systemctl "
                    "restart nvidia-fabricmanager`.",
                    is_nvlink5 ? "sudo modprobe ib_umad && " : "")};
}

Check check_options(const ModuleOptions& options) {
    const LoadedOptions loaded = compare_with_loaded(options);
    if (!loaded.others.empty()) {
        return {"module-options", Status::warn, join(loaded.others, "; "), "module-options",
                "They count from the next boot. If this stays after one, look for another value in "
                "`modprobe --showconfig` and /proc/cmdline."};
    }
    if (loaded.unknown.empty())
        return {"module-options", Status::pass, "the loaded modules have them"};
    return {"module-options", Status::skip,
            fmt::format("the driver does not show {}; `modinfo -p` lists the names that it takes",
                        join_words(loaded.unknown)),
            "not-applicable"};
}

Check check_persistence() {
    if (is_running("nvidia-persistenced"))
        return {"persistence", Status::pass, "nvidia-persistenced is running"};
    return {"persistence", Status::warn, "nvidia-persistenced is not running", "persistence-off",
            "Run `sudo systemctl restart nvidia-persistenced`. If it stops again, `journalctl -u "
            "nvidia-persistenced` says why."};
}

// A fault is only a warning for an environment that runs no containers.
Check check_cdi(const CdiSpecification& found, bool for_containers) {
    const std::string path = found.path.string();
    const Status bad = for_containers ? Status::fail : Status::warn;
    const std::string again =
        for_containers ? "Run `sudo cudaprov apply`."
                       : fmt::format("Run `sudo nvidia-ctk cdi generate --output={}`.", path);
    if (for_containers && !has_container_toolkit())
        return {"containers", bad, "NVIDIA's Container Toolkit is not installed",
                "container-no-gpu", again};
    if (path.empty())
        return {"containers", bad, "there is no CDI specification for the GPUs", "container-no-gpu",
                again};
    if (!found.rivals.empty()) {
        return {"containers", bad, found.conflict(), "cdi-conflict", "Delete all but one of them."};
    }
    if (!found.fault.empty())
        return {"containers", bad, fmt::format("{} is stale: {}", path, found.fault), "cdi-stale",
                again};
    return {"containers", Status::pass,
            fmt::format("{} is current, with {}; no container was started", path,
                        counted(found.devices, "device name"))};
}

std::optional<Check> check_engines() {
    const auto engines = installed_engines();
    if (engines.empty()) return std::nullopt;
    Strings faults = has(engines, Engine::docker) ? docker_warnings() : Strings();
    Strings files;
    for (const Engine engine : engines) {
        files.push_back(settings_file(engine).string());
        try {
            if (merged_settings(engine))
                faults.push_back(files.back() + " lacks the nvidia runtime or CDI");
        } catch (const InputError& error) {
            faults.emplace_back(error.what());
        } catch (const Error& error) {
            return Check{"engines", Status::skip, error.what(), "not-applicable"};
        }
    }
    if (faults.empty())
        return Check{"engines", Status::pass, "nothing is missing from " + join_words(files)};
    return Check{"engines", Status::warn, join(faults, "\n"), "engine-settings",
                 "`sudo cudaprov apply` adds what is missing, and keeps what you have set."};
}

}  // namespace

Checks check_server(const Host& host, const Check& driver, bool for_containers) {
    if (host.is_windows() || host.container || host.wsl || host.driver.empty()) return {};
    Checks checks;
    if (host.nvswitch != NvSwitch::none) checks.push_back(check_switches(host, driver));
    if (const ModuleOptions options = read_options_file(); !options.empty())
        checks.push_back(check_options(options));
    if (path_taken(k_persistence_file)) checks.push_back(check_persistence());
    if (const CdiSpecification cdi = examine_cdi(host.driver); for_containers || !cdi.path.empty())
        checks.push_back(check_cdi(cdi, for_containers));
    if (const auto engines = for_containers ? check_engines() : std::nullopt)
        checks.push_back(*engines);
    for (auto& check : checks) check.machine_fault = true;
    return checks;
}

}  // namespace cudaprov
