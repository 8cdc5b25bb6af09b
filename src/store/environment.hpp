#pragma once

#include <optional>

#include "store/generation.hpp"
#include "store/home.hpp"

namespace cudaprov {

// A named environment that has been applied at least once.
struct Environment {
    Home home;
    std::string name;
    fs::path file;                      // the env.yaml that it was applied from
    fs::path venv_link;                 // that file's `venv:`
    std::optional<Generation> current;  // nothing when its record is damaged

    [[nodiscard]] fs::path folder() const { return home.environment(name); }
    [[nodiscard]] fs::path record() const { return folder() / "environment.json"; }
    // Exists while the GPU checks wait for a reboot.
    [[nodiscard]] fs::path pending_checks() const { return folder() / "checks-pending"; }
    [[nodiscard]] bool is_default() const { return home.default_name() == name; }
    // Throws Error, with the way to repair it, when there is none.
    [[nodiscard]] const Generation& generation() const;
    // Whether it was applied from some other env.yaml, which may still exist.
    [[nodiscard]] bool belongs_to_another(const fs::path& env_file) const;
    // "cudaprov apply FILE", with what this environment's scope needs.
    [[nodiscard]] std::string apply_command() const;
};

struct PendingChecks {
    std::string boot;  // the id of the boot in which they were put off
    std::string reason;
    bool for_module_options = false;
};

std::optional<PendingChecks> read_pending_checks(const Environment& environment);
void write_pending_checks(const Environment& environment, const PendingChecks& pending);

// Those that have been current, oldest first.
std::vector<Generation> generations_of(const Environment& environment);

// The one that `rollback` goes to: the one that `generation` replaced, else the newest before it.
const Generation* generation_before(const std::vector<Generation>& all,
                                    const Generation& generation);

// What the record in `folder` says, once `remove` has ended the environment.
Environment read_removed_environment(const Home& home, const fs::path& folder);

// The name as an environment that exists has it, since Windows ignores the case of letters.
std::string stored_name(const Home& home, const std::string& name);

// The scope of the result is the one recorded, since CUDAPROV_HOME can hold both kinds.
std::optional<Environment> read_environment(const Home& home, const std::string& name);
std::string environment_record_text(const Environment& environment);
Strings environment_names(const Home& home);

// The user's data folder, then the system's.
std::vector<Home> visible_homes();

// With no name: the environment of ./env.yaml, else the default or the only one.
// Throws InputError, listing the environments, when there is no such one.
Environment find_environment(const std::vector<Home>& homes, const std::string& name);

}  // namespace cudaprov
