#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"

namespace cudaprov {

constexpr const char* k_login_advice =
    "Check the user and password in pip's settings, or in ~/.netrc.";

// `what` is "pip cannot fetch cuDNN 9.3". The fix speaks of the network only if pip did.
SourceFailure pip_failure(const std::string& what, const ProcessResult& outcome);

// Throws what a failed `pip download` of the file's packages comes to: NoStack, naming the user's
// lines, when they cannot be satisfied; InputError when one is malformed; else SourceFailure.
[[noreturn]] void throw_pip_failure(const Plan& plan, const ProcessResult& outcome);

// Throws Error when pip found that one of the files has another digest than it is pinned with.
void require_pinned_digests(const Artifacts& files, const ProcessResult& outcome);

}  // namespace cudaprov
