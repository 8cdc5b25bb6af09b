#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

// The manifest's `known_bad`: when an entry applies, and which stack avoids it.
namespace cudaprov {

// False while the candidate lacks something that the condition names.
bool holds(const Condition& condition, const PartialStack& partial);

Violation known_failure(const KnownBad& bad, const PartialStack& partial);

// The failure that the candidate is spared only by this host's number of GPUs; null when none.
const KnownBad* failure_with_more_gpus(const Manifest& manifest, const PartialStack& partial);

// Whether `other` is free of the warnings that `warned` has, and asks no more of the driver.
bool avoids_warnings_of(const PartialStack& other, const PartialStack& warned);

// The lock's stack on the GPUs and the driver of `host`, less what the file no longer allows.
PartialStack locked_partial(const Request& request, const PartialStack& host);

// What an entry says, to end a reason with.
std::string reason_from(const KnownBad& bad);

}  // namespace cudaprov
