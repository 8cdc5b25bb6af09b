#pragma once

#include <functional>
#include <memory>

#include "plan/plan.hpp"
#include "resolve/request.hpp"
#include "sources/client.hpp"

// The machine's own packages, as the engine sees them. apt is behind these today.
namespace cudaprov {

// How far a plan may go with them.
enum class SystemUse : std::uint8_t {
    none,     // the driver is left to the user
    presume,  // the plan is for another machine
    ask,      // the package lists may be stale
    trust,    // they have just been updated
};

// Adds the driver and the missing tools to one plan. It changes nothing.
class SystemPlanner {
public:
    virtual ~SystemPlanner() = default;
    [[nodiscard]] virtual bool can_install() const = 0;
    // The distribution's Python, when a package can make it fit for venvs.
    virtual std::optional<MachineProgram> python() = 0;
    // What the resolver may choose from, once it is known that a driver is needed.
    virtual std::optional<AvailableDrivers> available_drivers() = 0;
    virtual void add_to(Plan& plan, bool is_this_machine) = 0;
};

// Carries out the system steps of one apply. An installation that fails puts the old packages
// back. It calls its callback once it has succeeded, while an interruption still waits.
class SystemInstaller {
public:
    // Takes a change back, and throws nothing.
    using Undo = std::function<void()>;
    using OnChange = std::function<void(Undo)>;

    virtual ~SystemInstaller() = default;
    virtual void add_source(const EnableComponents& step, const OnChange& on_change) = 0;
    virtual void add_source(const AddRepository& step, const OnChange& on_change) = 0;
    virtual void add_source(const PinBranch& step, const OnChange& on_change) = 0;
    virtual void update_lists() = 0;
    virtual void install(const InstallTools& step) = 0;
    virtual void install(const InstallDriver& step, const Host& host,
                         const std::function<void()>& on_installed) = 0;
    virtual void install(const InstallFabricManager& step,
                         const std::function<void()>& on_installed) = 0;
    virtual void hold(const HoldPackages& step) = 0;
    // Returns why that takes a reboot; empty when the driver is loaded.
    virtual std::string load(const LoadDriver& step, const Host& host) = 0;
};

class SystemPackages {
public:
    virtual ~SystemPackages() = default;
    // `why_not` says why `use` is none.
    virtual std::unique_ptr<SystemPlanner> planner(const Manifest& manifest, const Request& request,
                                                   SystemUse use, std::string why_not) = 0;
    virtual std::unique_ptr<SystemInstaller> installer(const ClientContext& context) = 0;
};

// Those of this machine's package manager.
std::unique_ptr<SystemPackages> native_system_packages();

}  // namespace cudaprov
