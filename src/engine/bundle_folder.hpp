#pragma once

#include "model/bundle.hpp"

namespace cudaprov {

// Throws InputError unless the file can be bundled, and `folder` is new, empty or a bundle.
void require_bundleable(const Spec& spec, const fs::path& folder);

// Whether one of the file's extensions goes into this folder of its bundle.
bool has_extension_in(const Spec& spec, const fs::path& top_folder);

// Marks the folder as a bundle's, so that an interrupted one can be finished.
void begin_bundle(const fs::path& folder);

// Writes its env.yaml, lock and record, and deletes what only an earlier bundle there needed.
void finish_bundle(const fs::path& folder, const Bundle& bundle, const Spec& spec,
                   const Stack& stack, const Node& document);

}  // namespace cudaprov
