#pragma once

#include "project/code.hpp"

namespace cudaprov {

struct ImportStatement {
    std::string module;
    Strings names;
    Import::When when;
    int line;
};

// What one source file or notebook says.
struct ModuleFacts {
    std::vector<ImportStatement> imports;  // without the relative ones
    std::string old_api;                   // the first name that only a framework's old major has
    int old_api_line = 0;
    int python_2_line = 0;
    bool has_new_api = false;
    std::set<std::string> strings;
    Strings commands;  // a notebook's lines that start with ! or %
    std::int64_t modified = 0;
};

// Throws InputError when it may not be read.
ModuleFacts read_module(const fs::path& path);

}  // namespace cudaprov
