#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/path.hpp"
#include "base/text.hpp"
#include "binary/survey.hpp"

namespace cudaprov {

// What one shared library of a Python package links, may open, and has GPU code for.
struct LibraryScan {
    std::string path;  // from site-packages
    std::uint64_t size = 0;
    std::string soname{};
    Strings needed{};
    Strings mentions{};       // the sonames in its constants that look like NVIDIA's
    Strings code{};           // "sm_86", "compute_90"
    bool is_module = false;   // Python can import it
    bool is_damaged = false;  // so nothing else is known

    [[nodiscard]] std::string file_name() const { return path.substr(path.rfind('/') + 1); }
    [[nodiscard]] bool answers_to(const std::string& name) const {
        // Windows ignores the case of names.
        return soname == name || file_name() == name ||
               (lower(name).ends_with(".dll") && lower(file_name()) == lower(name));
    }
};

using LibraryScans = std::vector<LibraryScan>;

// "libfoo.so", "libfoo.so.1.2" or "foo.abi3.so"; of PE files also "foo.dll" and "foo.pyd".
bool is_library_name(std::string_view path, BinaryFormat format);

// Nothing for a file of another format, or for another processor than this machine's. A DLL's
// delayed imports are among its `mentions`. Nothing is run.
std::optional<LibraryScan> scan_library(const fs::path& file, const std::string& path,
                                        BinaryFormat format);

// Which of a package's libraries are its Python modules, or are linked by one.
std::vector<bool> loaded_with_modules(const LibraryScans& scans);

}  // namespace cudaprov
