#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"

// pip itself and its build tools, which a lock does not name.
namespace cudaprov {

// Creates a venv that has the pip of its Python, linked from the store. Throws Error.
void create_venv(const ClientContext& context, const fs::path& python, const fs::path& venv);

// Replaces the venv's pip if that is outside the manifest's bounds.
void install_fitting_pip(const ClientContext& context, const Plan& plan, const fs::path& venv);

// The folder of their wheels, for building with no index.
fs::path pip_tools_folder(const Home& home, const PythonComponent& python);

// Fills that folder from a bundle of the same packages, if `sources` has one.
void take_pip_tools_from_bundle(const ClientContext& context, const Plan& plan);

// The Python of a venv that exists only to run the clients.
fs::path client_python(const ClientContext& context);

}  // namespace cudaprov
