#pragma once

#include "sources/wheel_fetcher.hpp"
#include "store/wheel_layout.hpp"

// These throw Error when a build fails. The builder runs each, never root.
namespace cudaprov {

// Builds a pinned source package, once its digest has been checked, and returns the wheel's archive
// in the scratch folder. `place` is its URL, unless an index has it.
fs::path build_source_package(PythonClients& clients, const IndexSettings& settings,
                              const Artifact& file, const std::string& place);

// Builds a folder or a repository, and unpacks its wheel in the scratch folder.
StoreEntry build_tree(PythonClients& clients, const IndexSettings& settings,
                      const PackageLine& line);

// What direct_url.json says of that line, as PEP 610 has it.
std::string direct_url_of(const PackageLine& line);

}  // namespace cudaprov
