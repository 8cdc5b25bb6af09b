#pragma once

#include "base/lazy.hpp"
#include "plan/defaults.hpp"
#include "store/additions.hpp"
#include "store/environment.hpp"
#include "store/inventory.hpp"

namespace cudaprov {

// What is on disk for one env.yaml. Planning reads the disk through this alone.
struct State {
    Home home;
    std::optional<Environment> environment;
    Health health;  // of its current generation
    // The same. Finding them is slow, and only a plan that replaces the generation asks.
    Lazy<Additions> additions;
    std::optional<Lock> saved_lock;
    std::optional<Lock> linux_lock;  // of a Windows host that has no lock of its own
    bool name_claimed = false;       // by another file that still exists
    bool is_first = false;  // the data folder has no environment yet, but for a driver alone
    fs::path next_generation;
    DefaultState defaults;
    // What is at the file's `venv:`, and at the one that it had before.
    enum class Link : std::uint8_t { absent, ours, outdated, foreign };
    Link venv_link = Link::absent;
    Link old_venv_link = Link::absent;
    // False when the files go into a bundle, to which the store is no help.
    bool uses_store = true;
    bool uses_built_wheels = true;  // even for a bundle, as they are stored packed
    // False for another system than this machine's, whose way to a default cannot be shown here.
    bool plans_default = true;

    // Null when there is none.
    [[nodiscard]] const Generation* current() const {
        return environment && environment->current ? &*environment->current : nullptr;
    }
    // Marks a file that the store holds. One that a client chose earlier is pinned too.
    void look_up(PlannedFile& file, bool with_static) const;
    // Whether a Python package of that lock needs no download.
    [[nodiscard]] bool has_package(const Artifact& file, const Lock& lock) const;
    [[nodiscard]] bool has_uv(const Package& wheel) const { return is_file(home.uv(wheel.sha256)); }
    [[nodiscard]] bool has_built_wheel(const SourceBuild& build, const std::string& revision) const;
};

enum class DamagedLock : bool { refuse, replace };

// Looking at a generation's files is most of the work. What a `recent` state has found is taken
// over, if it is of the same generation.
State read_state(const Spec& spec, const Home& home, DamagedLock damaged = DamagedLock::refuse,
                 const State* recent = nullptr);

// For a host of another system, of which this disk has only the locks.
State read_locks(const Spec& spec, const Home& home, DamagedLock damaged);

// Also true of a data folder with no environment.
bool has_only_drivers(const Home& home);

StoreQuery query_for(const PlannedFile& file, bool with_static);

State::Link state_of_venv_link(const fs::path& link, const Home& home, const std::string& name);

}  // namespace cudaprov
