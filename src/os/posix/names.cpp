#include "os/names.hpp"

#include <fnmatch.h>

#include <cstring>

namespace cudaprov {

bool matches_glob(const std::string& pattern, const std::string& name) {
    return ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

bool matches_glob_ignoring_case(const std::string& pattern, const std::string& name) {
    return ::fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
}

bool is_newer_version_name(const std::string& name, const std::string& other) {
    return ::strverscmp(name.c_str(), other.c_str()) > 0;
}

}  // namespace cudaprov
