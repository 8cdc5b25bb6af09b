#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"
#include "sources/fetched.hpp"

namespace cudaprov {

// Gives the generation its Python, and a venv with a pip that is within the manifest's bounds.
// `conda` is empty for the machine's Python.
void create_python(const ClientContext& context, const Plan& plan, const Generation& generation,
                   const CondaFiles& conda);

// Installs the fetched packages, and holds the venv's own pip to the bounds from then on.
void install_packages(const ClientContext& context, const Plan& plan, const Generation& generation,
                      const Fetched& fetched);

}  // namespace cudaprov
