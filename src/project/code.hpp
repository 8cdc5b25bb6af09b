#pragma once

#include <map>
#include <set>

#include "base/text.hpp"
#include "os/files.hpp"

namespace cudaprov {

// How the code uses a module that is neither its own nor Python's.
struct Import {
    // From the most binding to the least.
    enum class When : std::uint8_t { on_import, when_called, optionally };

    When when = When::optionally;
    Position at{};                 // the first place where it is so
    bool is_in_main_code = false;  // on import, and not only in a folder of scripts or tools
    std::map<std::string, Position> names{};  // that are taken from it on import, and where first
};

// What a project's source files say, without running any of them.
struct Code {
    std::map<std::string, Import> imports;  // by their dotted names
    // For each top-level module, how many files import it, and how many of those always do.
    std::map<std::string, std::pair<int, int>> importers;
    std::vector<fs::path> packages;  // the project's top-level ones
    std::size_t file_count = 0;
    std::int64_t newest_change = 0;  // seconds since 1970
    bool is_in_notebooks = false;
    // The first sign of each; its file is empty when there is none.
    Position old_api;  // of a framework, where more files have that than the new one
    std::string old_api_name;
    Position cuda_source;
    Position python_2;
    std::set<std::string> strings;  // those that manifests/init/packages.yaml looks for
    Strings commands;               // the notebooks' lines that start with ! or %
};

// Tests, documents, examples and folders with dependency files of their own are left out, unless
// there is nothing else.
Code read_code(const fs::path& folder);

// The dotted names that any of its files imports, tests and examples too.
std::set<std::string> all_imports_in(const fs::path& folder);

// How many files use the framework of that key: those that always import it, and then all.
std::pair<int, int> use_of(const Code& code, const std::string& framework);

// Whether a folder of that name holds no code that the project needs to run.
bool is_aside(const std::string& folder_name);

std::string top_level_of(const std::string& module);

}  // namespace cudaprov
