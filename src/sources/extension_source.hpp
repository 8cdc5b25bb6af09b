#pragma once

#include "model/known_package.hpp"
#include "model/spec.hpp"
#include "sources/python_clients.hpp"

namespace cudaprov {

// The source of a package that may compile against a framework. None of its code is run here.

bool compiles_against_framework(const ExtensionRules& rules, const fs::path& folder);
// Of the files that a build reads.
std::string digest_of_extension(const fs::path& folder, const Home& home);
// What its pyproject.toml says that a build needs.
Strings build_requirements_of(const fs::path& folder);
// Those that its setup.py lists in so many words, which setuptools would otherwise fetch itself.
Strings setup_requirements_of(const fs::path& folder);

// Finds the file's folders that are extensions.
void read_extension_folders(Spec& spec, const ExtensionRules& rules, const Home& home);
// How the findings name a line's extension.
std::string extension_id(const PackageLine& line);

// Has pip unpack the source that `wanted` names, in a folder of the builder's. Empty when pip takes
// a wheel, or fails.
fs::path unpack_source(PythonClients& clients, const IndexSettings& settings,
                       const std::string& wanted);

}  // namespace cudaprov
