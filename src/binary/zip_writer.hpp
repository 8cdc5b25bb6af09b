#pragma once

#include <map>
#include <string>

namespace cudaprov {

// The bytes of a small zip that holds these files, by their paths.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace cudaprov
