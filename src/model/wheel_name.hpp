#pragma once

#include <optional>

#include "model/manifest.hpp"

namespace cudaprov {

// The normalised name and the version in the file name of a wheel or a source archive.
std::optional<Package> package_of_file(const std::string& file_name);

// Of two wheels that one Python can run, whether pip would take the second.
bool is_worse_wheel(const std::string& file_name, const std::string& other);

// The oldest glibc that can run the wheel; empty when its name does not say.
Version glibc_of_wheel(const std::string& file_name);

}  // namespace cudaprov
