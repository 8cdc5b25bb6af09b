#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"

// pip itself and its build tools, which a lock does not name.
namespace cudaprov {

// The folder of their wheels, for installing with no index.
fs::path pip_tools_folder(const Home& home, const PythonComponent& python);

// Fills that folder from a bundle of the same packages, if `sources` has one.
void take_pip_tools_from_bundle(const ClientContext& context, const Plan& plan);

// The Python of a venv in the cache that exists only to run pip.
fs::path client_python(const ClientContext& context);

}  // namespace cudaprov
