#pragma once

#include "resolve/rules.hpp"

namespace cudaprov {

// Null unless the stack has a framework that is built from source.
const Recipe* recipe_of(const Manifest& manifest, const PartialStack& partial);

// Checks that the release has a recipe, and that there is a GPU to build it for.
MaybeViolation check_buildable(const Member& member);

// Adds the build and its prerequisites to a stack that is otherwise complete.
void choose_source_build(const Request& request, const Manifest& manifest, PartialStack& partial);

}  // namespace cudaprov
