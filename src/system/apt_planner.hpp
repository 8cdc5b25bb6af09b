#pragma once

#include "system/apt_sources.hpp"
#include "system/driver_candidates.hpp"
#include "system/system_packages.hpp"

namespace cudaprov {

// Asks apt only when something is needed.
class AptPlanner final : public SystemPlanner {
public:
    AptPlanner(const Manifest& manifest, const Request& request, SystemUse use,
               std::string why_not);

    [[nodiscard]] bool can_install() const override;
    std::optional<MachineProgram> python() override;
    std::optional<AvailableDrivers> available_drivers() override;
    void add_to(Plan& plan, bool is_this_machine) override;

private:
    [[nodiscard]] bool asks_apt() const { return can_install() && m_use != SystemUse::presume; }
    const AptMachine& machine();
    const AptSources& sources();
    [[nodiscard]] bool knows_drivers();

    void plan_by_hand(Plan& plan) const;
    void plan_tools(Plan& plan, Steps& steps);
    void plan_driver(Plan& plan, Steps& steps);
    bool plan_repository(Plan& plan, const DriverCandidate& candidate, Steps& steps);
    bool list_driver_packages(Plan& plan, InstallDriver& install);
    void note_what_goes(Plan& plan, const std::vector<PackageChange>& changes);
    void plan_fabric_manager(Plan& plan, Steps& steps);
    void plan_hold(Steps& steps);
    void add_blockers(Plan& plan, const std::vector<Blocker>& stops) const;

    const Request& m_request;
    const Distribution* m_distribution;
    SystemUse m_use;
    std::string m_why_not;
    std::optional<AptMachine> m_machine;
    std::optional<AptSources> m_sources;
};

}  // namespace cudaprov
