#pragma once

#include <chrono>

#include "plan/lock_policy.hpp"

namespace cudaprov {

// How far an env.yaml is taken.
enum class Goal : std::uint8_t {
    preview,       // stops after the plan
    export_files,  // the same, for another machine to install
    lock,          // stops after pin
    bundle,        // stops after fetch
    apply,
};

// What is wanted of one env.yaml.
struct Intent {
    Goal goal = Goal::preview;
    fs::path file = "env.yaml";
    Strings overlays{};            // folders laid over the built-in manifest
    std::optional<Scope> scope{};  // nothing leaves it to who runs this
    fs::path host_file{};          // describes the target, when that is not this machine
    LockPolicy lock = LockPolicy::prefer;
    bool offline = false;
    bool takes_name = false;            // from another file that has it
    std::chrono::seconds timeout{60};   // for a check or a download that hangs
    Strings upgraded_packages{};        // whose locked versions are not kept
    bool resolves_packages = false;     // a preview asks the indexes
    std::optional<std::string> text{};  // stands for the file's, which an edit has yet to change

    [[nodiscard]] bool is_read_only() const {
        return goal == Goal::preview || goal == Goal::export_files;
    }
    [[nodiscard]] bool previews_other_machine() const {
        return goal == Goal::preview && !host_file.empty();
    }
    // Whether the plan is about the environment on this disk, and not only about its files.
    [[nodiscard]] bool is_about_installing() const {
        return goal == Goal::preview || goal == Goal::apply;
    }
};

}  // namespace cudaprov
