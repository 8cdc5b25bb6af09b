#pragma once

#include "host/library_lookup.hpp"
#include "os/process.hpp"

// Follows Windows' order of search for DLLs by reading files, so that nothing is loaded.
namespace cudaprov {

struct DllFolder {
    fs::path path;
    std::string via;  // as in LibraryCopy
};
using DllOrder = std::vector<DllFolder>;

constexpr const char* k_cpp_runtime = "msvcp140.dll";

constexpr const char* k_via_path = "PATH";
constexpr const char* k_via_system = "System32";
constexpr const char* k_via_program = "the program's folder";

// For a program's imports, and for what it loads by name: its own folder, System32, Windows' other
// folders, the current one, and the PATH. An empty `program_folder` is left out.
DllOrder standard_dll_order(const fs::path& program_folder, const Variables& variables);

// Whether it is the order of a module of Python 3.8 or later, which leaves out the PATH.
inline bool ignores_path(const DllOrder& order) {
    return std::ranges::count(order, k_via_path, &DllFolder::via) == 0;
}

// Those that the loader does not look in come last, wherever they are in `order`.
LibraryLookup find_dll(const std::string& name, const DllOrder& order);

// Such a name stands for a part of Windows, and for no file: api-ms-win-crt-heap-l1-1-0.dll.
bool is_api_set(const std::string& name);
// msvcp140.dll and the rest of Microsoft's Visual C++ redistributable.
bool is_cpp_runtime(const std::string& name);

// Why a program or a DLL cannot be loaded.
struct DllProblem {
    fs::path importer;
    LibraryLookup lookup;  // of the DLL that it imports
    std::string symbol{};  // that the picked copy lacks; empty when none is picked

    // "a.pyd imports b.dll, which is not found", and so on.
    [[nodiscard]] std::string describe() const;
    // One of doctor's causes.
    [[nodiscard]] std::string cause() const;
};

// Follows the imports of `binary`, and of what those lead to outside Windows' own folders. Each DLL
// is listed once. Delayed imports do not stop a load, and `is_loaded` names those that the process
// has already.
std::vector<DllProblem> find_dll_problems(
    const fs::path& binary, const DllOrder& order,
    const std::function<bool(const std::string&)>& is_loaded = {});

}  // namespace cudaprov
