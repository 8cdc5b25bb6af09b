#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"
#include "sources/fetched.hpp"
#include "sources/package_wishes.hpp"

namespace cudaprov {

// Gives the generation its Python, and a venv with a pip that is within the manifest's bounds.
// `conda` is empty for the machine's Python.
void create_python(const ClientContext& context, const Plan& plan, const Generation& generation,
                   const CondaFiles& conda);

// Holds the venv's own pip to the bounds, for whatever is installed by hand.
void configure_pip(const PackageWishes& wishes, const Generation& generation);

}  // namespace cudaprov
