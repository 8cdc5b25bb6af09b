#pragma once

#include "engine/apt_runner.hpp"
#include "plan/planner.hpp"

namespace cudaprov {

// The actions of one apply that change the machine's own packages and its kernel's driver.
// The apt sources that it added are taken away again unless the driver was installed, whether the
// apply ends by itself or by a signal.
class SystemChanges {
public:
    explicit SystemChanges(const ClientContext& context);
    SystemChanges(const SystemChanges&) = delete;
    SystemChanges& operator=(const SystemChanges&) = delete;
    ~SystemChanges();

    // Adds sources and updates apt's lists, after which the plan must be made again.
    // Returns the actions that it took.
    Actions prepare(const Plan& plan);
    void install_tools(const Plan& plan) const;
    // Returns why the driver takes a reboot; empty when it is loaded, or was not touched.
    std::string install_driver(const Plan& plan, const Host& host);

private:
    void add_source(const Action& action);
    void keep_sources();
    void remove_sources() noexcept;

    const ClientContext& m_context;
    AptRunner m_apt;
    int m_updates = 0;
    // These three change only in an Uninterrupted scope, as the undo runs on another thread.
    Actions m_added_packages;
    bool m_wrote_components = false;
    std::optional<std::string> m_old_components;
};

}  // namespace cudaprov
