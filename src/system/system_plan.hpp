#pragma once

#include "plan/planner.hpp"
#include "system/apt_sources.hpp"
#include "system/driver_candidates.hpp"

namespace cudaprov {

// How far a plan may go with the machine's own packages.
enum class AptUse : std::uint8_t {
    none,     // the driver is left to the user
    presume,  // the plan is for another machine
    ask,      // apt's lists may be stale
    trust,    // they have just been updated
};

// Adds the driver and the missing tools to one plan. apt is asked only when something is needed.
class SystemPlanner {
public:
    // `why_not` says why `use` is none.
    SystemPlanner(const Manifest& manifest, const Request& request, AptUse use,
                  std::string why_not);

    [[nodiscard]] bool uses_apt() const;
    // The distribution's Python, when apt can make it fit for venvs.
    [[nodiscard]] std::optional<MachineProgram> python_from_apt();
    // What the resolver may choose from, once it is known that a driver is needed.
    [[nodiscard]] std::optional<AvailableDrivers> available_drivers();
    void add_to(Plan& plan, bool is_this_machine);

private:
    [[nodiscard]] bool asks_apt() const { return uses_apt() && m_use != AptUse::presume; }
    const AptMachine& machine();
    const AptSources& sources();
    [[nodiscard]] bool knows_drivers();

    void plan_by_hand(Plan& plan) const;
    void plan_tools(Plan& plan, Actions& actions);
    void plan_driver(Plan& plan, Actions& actions);
    bool plan_repository(Plan& plan, const DriverCandidate& candidate, Actions& actions);
    void note_what_goes(Plan& plan, const std::vector<PackageChange>& changes);
    void plan_fabric_manager(Plan& plan, Actions& actions);
    void plan_hold(Actions& actions);
    void add_blockers(Plan& plan, const std::vector<Blocker>& stops) const;

    const Request& m_request;
    const Distribution* m_distribution;
    AptUse m_use;
    std::string m_why_not;
    std::optional<AptMachine> m_machine;
    std::optional<AptSources> m_sources;
};

}  // namespace cudaprov
