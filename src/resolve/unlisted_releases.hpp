#pragma once

#include <optional>

#include "resolve/request.hpp"

namespace cudaprov {

// Releases of frameworks that are newer than the manifest.

// The manifest with a build for each such release that the request has. One whose wheel has not
// been read is presumed to be like the newest that is known. Nothing when there is no such release.
std::optional<Manifest> with_unlisted_releases(const Request& request, const Manifest& manifest);

// Says which of the stack's frameworks `manifest` lacks, and records what their wheels said.
void note_unlisted_releases(const Request& request, const Manifest& manifest, Stack& stack);

}  // namespace cudaprov
