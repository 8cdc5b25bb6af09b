#pragma once

#include "plan/plan.hpp"
#include "resolve/request.hpp"

// One env.yaml serves Linux and Windows, and each has a lock and bundles of its own.
namespace cudaprov {

// What of the Linux lock a first Windows lock starts from: its versions, and no file to install.
Lock versions_to_start_from(const Lock& linux_lock, const Manifest& manifest);

// Says so in a plan that starts from those, and names the ones that it could not keep.
void note_other_lock(const Request& request, Plan& plan);

// Drops the bundles of another system. Throws InputError when there are no others.
void keep_own_bundles(Request& request);

}  // namespace cudaprov
