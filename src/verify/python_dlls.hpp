#pragma once

#include "host/dll_search.hpp"
#include "model/manifest.hpp"
#include "verify/check.hpp"
#include "verify/prober.hpp"

namespace cudaprov {

// Where one Python of Windows looks for DLLs. It is read from files, and nothing is run.
class PythonDlls {
public:
    PythonDlls(const fs::path& executable, Variables variables);

    // A folder that a package adds to the search before it loads its modules, as PyTorch does.
    void add_folder(const fs::path& folder);

    // For the imports of an extension module, or of a DLL that ctypes loads by its path.
    [[nodiscard]] DllOrder for_module(const fs::path& module) const;
    // For a DLL that native code loads by name, as TensorFlow loads CUDA.
    [[nodiscard]] DllOrder by_name() const;
    // From 3.8, a module's DLLs are not sought on the PATH.
    [[nodiscard]] bool ignores_path() const;

    [[nodiscard]] std::vector<DllProblem> problems_of(const fs::path& module) const;
    // The msvcp140.dll that a framework gets.
    [[nodiscard]] LibraryLookup cpp_runtime() const;

private:
    fs::path m_program_folder;  // of the python.exe that has the interpreter
    Version m_version;
    Variables m_variables;
    std::vector<fs::path> m_added;
};

// Has a probe load it. Windows says only that some module was not found, so there a failure gets
// what is wrong with the library's imports, as they are sought in `order`.
Answer load_library(const Prober& prober, const fs::path& library, const DllOrder& order);

// `load` is what src/verify/loaded_libraries.py says of a load that failed.
std::vector<DllProblem> problems_of_failed_load(const Node& load, const fs::path& python,
                                                Variables variables);

// A warning when the C++ runtime is absent, or older than that release of a framework needs.
// Nothing when it will do, and on Linux.
std::optional<Check> check_cpp_runtime(const Manifest& manifest, const PythonDlls& dlls,
                                       const Component& framework, const Version& release);

// Python says only "DLL load failed". This follows the imports of the binary that a probe could not
// load, and adds what is wrong to the answer's message. It finds nothing on Linux.
std::vector<DllProblem> explain_failed_load(Answer& answer, const fs::path& python,
                                            const Variables& variables);

}  // namespace cudaprov
