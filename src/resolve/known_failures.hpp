#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

// These functions test the manifest's `known_bad` entries, and compare stacks that avoid them.
namespace cudaprov {

// Returns false while the stack lacks a component that the condition names.
bool holds(const Condition& condition, const PartialStack& partial);

Violation known_failure(const KnownBad& bad, const PartialStack& partial);

// Returns the failure that the stack would have with a different number of GPUs, or null.
const KnownBad* failure_with_more_gpus(const Manifest& manifest, const PartialStack& partial);

// Whether `other` avoids the warnings of `warned`, without a larger driver change.
bool avoids_warnings_of(const PartialStack& other, const PartialStack& warned);

// Returns the locked stack with the GPUs and driver of `host`, without what the file now excludes.
PartialStack locked_partial(const Request& request, const PartialStack& host);

// Returns the entry's text without its final full stop, for use at the end of a reason.
std::string reason_from(const KnownBad& bad);

}  // namespace cudaprov
