#pragma once

#include "base/document.hpp"

namespace cudaprov {

// manifests/init/packages.yaml.
const Node& package_names();

// Whether the name matches a pattern in one of its lists.
bool is_listed(const Node& patterns, const std::string& name);

// The key of the framework that the package is; empty for any other.
std::string framework_named(const std::string& package);

// The requirement that gives a well-known module, and then the names of others that do. A dotted
// name is looked up by its longest known start. Empty for any other module.
Strings packages_for_import(const std::string& module);

// What else it takes to import exactly that module.
Strings also_needed_by(const std::string& module);

// Whether some Python that cudaprov installs has that top-level module.
bool is_standard_module(const std::string& name);

}  // namespace cudaprov
