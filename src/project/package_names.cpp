#include "project/package_names.hpp"

#include "base/yaml.hpp"
#include "embedded/package_names.hpp"
#include "os/names.hpp"

namespace cudaprov {

const Node& package_names() {
    static const Node k_document =
        parse_yaml(std::string(embedded::package_names()), "the built-in package names");
    return k_document;
}

bool is_listed(const Node& patterns, const std::string& name) {
    return std::ranges::any_of(
        patterns.items(), [&](const Node& pattern) { return matches_glob(pattern.value, name); });
}

}  // namespace cudaprov
