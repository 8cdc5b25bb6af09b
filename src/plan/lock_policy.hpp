#pragma once

#include "plan/plan.hpp"
#include "plan/state.hpp"
#include "resolve/request.hpp"

// This is where the lock is honoured: which lock is followed, which of its files still apply, and
// what --locked refuses. The resolver only keeps the versions of the lock that is chosen here.
namespace cudaprov {

enum class LockPolicy : std::uint8_t {
    prefer,   // keep what is locked for as long as it fits
    require,  // --locked
    ignore,   // --upgrade
};

// The file's lock, else that of a bundle in `sources`, else the current generation's.
std::optional<Lock> choose_lock(LockPolicy policy, const Request& request, const State& state);

// Whoever changes `as_of` wants the versions of that day, so the lock of another is not followed.
void follow_new_date(Request& request);

// For --upgrade-package: takes packages, or frameworks, out of the lock that is followed. Throws
// InputError for a name that is neither locked nor in the file.
void unlock_packages(const Strings& names, const Spec& spec, Lock& lock);

// Whether the lock is a whole answer to the file, so that all of its files are to be installed.
bool lock_fits(const Lock& lock, const Spec& spec, const Stack& stack);

// What the request's lock holds the stack to.
Pins pins_of(const Request& request, const Stack& stack);

// The exact file of a CUDA package among `locked`; nothing when they have none.
std::optional<Artifact> find_locked_file(const Artifacts& locked, const Candidate& candidate,
                                         const Component& component, const Package& package);

// Throws Error for a file that has the name, but not the bytes, of one in `locked`.
void require_locked_digest(const Artifacts& locked, const Artifact& file);

// How a lock differs from the stack, in words that follow its file's name.
std::optional<std::string> stack_difference(const std::optional<Lock>& saved, const Spec& spec,
                                            const Stack& stack);

// For --locked. Throws Error when the plan already shows a difference from the request's lock, and
// otherwise makes that the plan's required lock.
void require_lock(const Request& request, const State& state, Plan& plan);

// Throws Error when the plan has a required lock. `difference` follows its file's name.
void refuse_under_lock(const Plan& plan, const std::string& difference);

// Throws Error when the plan has a required lock, and that has other files for the component.
void require_locked_files(const Plan& plan, const Component& component, const Artifacts& files);

}  // namespace cudaprov
