#pragma once

#include "cli/options.hpp"
#include "plan/planner.hpp"
#include "sources/user_files.hpp"
#include "system/system_plan.hpp"

namespace cudaprov {

Manifest manifest_for(const Options& options);
// This machine, with the driver asked about any GPU that sysfs or the manifest does not explain.
Host this_machine(const Manifest& manifest);
// The cards that --gpu names.
std::vector<Gpu> gpus_of(const Options& options, const Manifest& manifest);
// The scope that the options ask for, else the system's for root and the user's for anyone else.
Scope scope_for(const Options& options);
// Where the options let an environment be looked for.
std::vector<Home> homes_for(const Options& options);

// The environment that the options name, or that goes without saying.
Environment environment_for(const Options& options);
// `--key value` as a one-line file, so that it is read, and fails, as that line would.
Node option_as_document(const std::string& key, const std::string& value);

struct Planned {
    Request request;
    State state;
    Plan plan;
};

// The inputs of `plan`, `apply`, `lock` and `bundle`, read once.
class Planning {
public:
    explicit Planning(const Options& options);

    // Reads the disk as it is now, resolves and plans. Throws NoStack.
    [[nodiscard]] Planned plan() const;
    // The same for an apply, which asks no server when it has nothing to do.
    [[nodiscard]] Planned first_plan();

    // Fetches the `from:` URLs, and records what every `from:` holds. Needs WriteAccess.
    void settle_own_files(const ClientContext& context);
    // From now on, what apt says is final.
    void trust_apt() { m_apt_updated = true; }
    // From now on, plans around a source that failed, for the same framework releases.
    void avoid(const FailedOrigin& failure, const Stack& stack);

    [[nodiscard]] const Manifest& manifest() const { return m_manifest; }
    [[nodiscard]] const Node& document() const { return m_document; }
    [[nodiscard]] ClientContext context(Progress& progress) const;
    [[nodiscard]] const Home& home() const { return m_home; }

private:
    // Whether the plan is for a machine that this one's programs and files say nothing about.
    [[nodiscard]] bool is_for_elsewhere(const State& state) const;
    [[nodiscard]] bool only_names_files() const;
    [[nodiscard]] SystemPlanner system_planner(const Request& request, const State& state) const;
    [[nodiscard]] Tools tools_for(const State& state) const;
    [[nodiscard]] std::optional<Lock> lock_for(const State& state) const;
    void require_reachable_platform(const Stack& stack) const;

    const Options& m_options;
    Manifest m_manifest;
    NetworkSettings m_network;
    Node m_document;
    Home m_home;
    Request m_request;
    std::optional<UserFiles> m_user_files;
    bool m_apt_updated = false;
    bool m_mirrors_unasked = false;
};

// Why the driver must stay as it is; empty when root could change it.
DriverFixed why_driver_is_fixed(const Spec& spec, const Host& host, Scope scope);

}  // namespace cudaprov
