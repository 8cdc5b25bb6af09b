#include "engine/monitor.hpp"

#include "engine/changes.hpp"
#include "host/probe.hpp"
#include "os/process.hpp"
#include "os/umask.hpp"
#include "system/kept_driver.hpp"

namespace cudaprov {

Monitored set_monitors(const MonitorRequest& request) {
    if (!request.sets()) return {read_monitors(), {}};
    Monitors wanted = request.wanted;
    if (!wanted.metrics.empty()) {
        wanted.daily = true;
        wanted.metrics = real_path(wanted.metrics);
    }
    const Steps steps = plan_monitors(wanted);
    if (steps.empty() || request.dry_run) return {wanted, steps};
    if (!is_root())
        throw Error("permission", "changing /etc needs root", "Run the command with sudo.");
    const PublicUmask readable;
    std::ranges::for_each(steps, change_file);
    reload_monitors(steps);
    return {wanted, steps};
}

Strings upgrade_warnings(const Manifest& manifest) {
    return threats_after_upgrade(manifest, probe_host(manifest), probe_boot_facts(),
                                 home_for(Scope::system));
}

}  // namespace cudaprov
