#pragma once

#include "model/manifest.hpp"
#include "model/spec.hpp"

namespace cudaprov {

// `file` is where the document came from: the base of its paths and of its default name.
// Throws InputError, pointing at the line.
Spec read_spec(const Node& document, const fs::path& file, const Manifest& manifest);

// The name of the environment that the document describes.
std::string read_environment_name(const Node& document, const fs::path& file);

// A `sources:` list.
// The paths of mirrors are relative to `base`.
Origins read_sources(const Node& node, const fs::path& base);

// The keys of env.yaml beside those of the frameworks.
const Strings& fixed_spec_keys();

}  // namespace cudaprov
