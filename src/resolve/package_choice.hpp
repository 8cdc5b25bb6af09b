#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// Finds the stack for the file and its Python packages. Each package that the manifest knows gets
// the newest build for which there is a stack, and the frameworks that they need join the file's
// own.
Attempt search(const Request& request, const Manifest& manifest);

// Whether the file keeps a framework out of the stack: by `none`, or by naming a build of its own.
bool is_left_to_pip(const Spec& spec, const Manifest& manifest, const Component& framework);

}  // namespace cudaprov
