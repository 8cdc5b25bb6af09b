#pragma once

#include "model/manifest.hpp"

namespace cudaprov {

// One entry of the manifest's `frameworks`.
Framework read_framework(const Node& node, const Platform& platform);
// Throws InputError where that entry names a CUDA, or a library of one, that the manifest lacks.
void check_framework_references(const Node& node, const Manifest& manifest);

// The manifest's `source_build`.
Recipes read_recipes(const Node& node);

}  // namespace cudaprov
