#pragma once

#include "base/document.hpp"
#include "model/recipe.hpp"

namespace cudaprov {

// The manifest's `source_build`.
Recipes read_recipes(const Node& node);

}  // namespace cudaprov
