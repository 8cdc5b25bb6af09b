#pragma once

#include "engine/job.hpp"

namespace cudaprov {

// Gives the generation its Python and a venv with a pip that is within the manifest's bounds.
// Returns the files that conda installed, if it did.
Artifacts create_interpreter(const Job& job, const PythonComponent& python,
                             const Generation& generation);

// The folder of wheels of pip and its build tools, for installing with no index.
fs::path pip_tools_folder(const Home& home, const PythonComponent& python);

// The Python of a venv in the cache that exists only to run pip.
fs::path client_python(const Job& job);

}  // namespace cudaprov
