#pragma once

#include "sources/client.hpp"
#include "sources/fetched.hpp"
#include "store/generation.hpp"

namespace cudaprov {

// Installs the generation's Python or gcc at `prefix`, from conda's fetched files.
void create_conda_prefix(const ClientContext& context, const Generation& generation,
                         const Component& program, const CondaFiles& conda, const fs::path& prefix);

}  // namespace cudaprov
