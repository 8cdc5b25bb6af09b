#pragma once

#include "host/dll_search.hpp"

namespace cudaprov {

// Where the binary that asks for a library has the loader look.
struct RunPaths {
    std::vector<fs::path> early;  // DT_RPATH, its own and that of those that loaded it
    std::vector<fs::path> late;   // DT_RUNPATH
    bool has_late = false;
    DllOrder dll_order{};  // on Windows, in place of those; empty for the standard order

    // Those of `binary`, when the owner of these loads it.
    [[nodiscard]] RunPaths then(const fs::path& binary) const;
};

// Follows glibc's order of search, or Windows', by reading files, so that nothing is loaded.
class LoaderSearch {
public:
    explicit LoaderSearch(const Variables& variables);

    // A folder that the program tries when all else fails; or, with no `via`, one that nobody does.
    void add_folder(const fs::path& folder, const std::string& via = {});

    [[nodiscard]] LibraryLookup find(const std::string& name, const RunPaths& paths = {}) const;
    // Every file name of the form libNAME.so.VERSION in the cache and on LD_LIBRARY_PATH,
    // or of the form NAME64_VERSION.dll in the standard order.
    [[nodiscard]] Strings reachable_names() const;

private:
    DllOrder m_standard_order;
    std::vector<fs::path> m_preloaded;
    std::vector<fs::path> m_library_path;
    std::vector<fs::path> m_cached;
    std::vector<DllFolder> m_last_folders;
};

// The libraries that must be found before `binary` can be loaded.
Strings libraries_linked_by(const fs::path& binary);

}  // namespace cudaprov
