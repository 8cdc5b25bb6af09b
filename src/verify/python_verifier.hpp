#pragma once

#include "verify/python_environment.hpp"
#include "verify/verifier.hpp"

namespace cudaprov {

// Runs the GPU and framework checks on any Python, with the CUDA libraries that it has.
Checks verify_python(const PythonEnvironment& python, const Manifest& manifest, const Host& host,
                     const VerifyOptions& options);

}  // namespace cudaprov
