#pragma once

#include "base/document.hpp"
#include "store/environment.hpp"

namespace cudaprov {

// Returns a digest of an env.yaml and its requirements, ignoring comments, layout and key order.
std::string digest_of_file(const Node& document, const Spec& spec);

void record_file(const Generation& generation, const std::string& digest);

// Whether the environment's file has changed since the apply. A missing or unreadable file counts
// as unchanged.
bool file_differs(const Environment& environment, const Manifest& manifest);

// Names the file and its project, each if it has changed since the apply.
Strings changed_inputs(const Environment& environment, const Manifest& manifest);

}  // namespace cudaprov
