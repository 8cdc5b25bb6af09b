#pragma once

#include "model/manifest.hpp"
#include "verify/framework_files.hpp"
#include "verify/prober.hpp"

namespace cudaprov {

// This is a venv, a conda environment or the system's Python.
struct PythonEnvironment {
    fs::path executable;
    std::string version;
    fs::path prefix;
    std::vector<InstalledPackage> packages;  // in the order of its path
    std::vector<FrameworkFiles> frameworks;
};

// Where the folder nvidia/NAME of one of NVIDIA's wheels, and a conda environment, have libraries.
inline std::vector<fs::path> wheel_library_folders(const fs::path& folder) {
    if (!k_on_windows) return {folder / "lib"};
    return {folder / "bin", folder / "bin" / "x86_64"};
}
inline fs::path conda_library_folder(const fs::path& prefix) {
    return k_on_windows ? prefix / "Library" / "bin" : prefix / "lib";
}

// `name` is an interpreter, an environment's folder or a program on the PATH. Throws InputError.
fs::path interpreter_of(const std::string& name);

// Asks the interpreter for its path, and reads the rest from files: no package is imported.
// Throws InputError when it is not a Python.
PythonEnvironment read_python_environment(const Manifest& manifest, const Prober& prober,
                                          const fs::path& executable);

}  // namespace cudaprov
