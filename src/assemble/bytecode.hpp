#pragma once

#include "sources/client.hpp"
#include "store/generation.hpp"
#include "store/wheel_layout.hpp"

namespace cudaprov {

// Compiles the venv's modules, for users who cannot write there. What `previous`, which may be
// null, has compiled already is linked.
void compile_bytecode(const ClientContext& context, const Generation& generation,
                      const std::vector<VenvPackage>& packages, const Generation* previous);

}  // namespace cudaprov
