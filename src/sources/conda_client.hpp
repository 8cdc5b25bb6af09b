#pragma once

#include "sources/conda.hpp"

namespace cudaprov {

// The machine's client, or else a micromamba that is fetched into the data folder.
Conda conda_for(const ClientContext& context);

}  // namespace cudaprov
