#pragma once

#include "model/manifest.hpp"

namespace cudaprov {

// One entry of the manifest's `frameworks`.
Framework read_framework(const Node& node, const Platform& platform);
// Throws InputError where that entry names a CUDA, or a library of one, that the manifest lacks.
void check_framework_references(const Node& node, const Manifest& manifest);

// These two are alike in a build and in a recipe.
std::map<Component, VersionRange> read_library_ranges(const Node& node);
Strings read_requirements(const Node& node);

}  // namespace cudaprov
