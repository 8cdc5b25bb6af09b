#pragma once

#include "os/process.hpp"

namespace cudaprov {

// One file that has a library's name.
struct LibraryCopy {
    fs::path path;
    // "LD_PRELOAD", "the run path", "LD_LIBRARY_PATH", "the loader's cache" and so on; empty when
    // the loader does not look there.
    std::string via;
    std::string soname;  // the file's own
};

struct LibraryLookup {
    std::string name;
    std::vector<LibraryCopy> copies;  // in the loader's order, then those that it cannot find

    // Null when the loader finds none.
    [[nodiscard]] const LibraryCopy* picked() const {
        return copies.empty() || copies[0].via.empty() ? nullptr : copies.data();
    }
};

// Where the binary that asks for a library has the loader look.
struct RunPaths {
    std::vector<fs::path> early;  // DT_RPATH, its own and that of those that loaded it
    std::vector<fs::path> late;   // DT_RUNPATH
    bool has_late = false;

    // Those of `binary`, when the owner of these loads it.
    [[nodiscard]] RunPaths then(const fs::path& binary) const;
};

// Follows glibc's order of search by reading files, so that nothing is loaded.
class LoaderSearch {
public:
    explicit LoaderSearch(const Variables& variables);

    // A folder that the program tries when all else fails; or, with no `via`, one that nobody does.
    void add_folder(const fs::path& folder, const std::string& via = {});

    [[nodiscard]] LibraryLookup find(const std::string& name, const RunPaths& paths = {}) const;
    // Every file name of the form libNAME.so.VERSION in the cache and on LD_LIBRARY_PATH.
    [[nodiscard]] Strings reachable_names() const;

private:
    std::vector<fs::path> m_preloaded;
    std::vector<fs::path> m_library_path;
    std::vector<fs::path> m_cached;
    std::vector<std::pair<fs::path, std::string>> m_last_folders;
};

}  // namespace cudaprov
