#pragma once

#include "model/manifest.hpp"

namespace cudaprov {

// Reads where things come from: the manifest's `packages`, `downloads` and `tools`.
void read_candidates(const Node& document, Manifest& manifest);

// "SHA256 BYTES PATH". With no `site`, a relative path is only the name of a file behind a login.
Package read_file_line(const Node& node, const std::string& version, const std::string& site);

template <typename List, typename Projection = std::identity>
void sort_newest_first(List& list, Projection projection = {}) {
    if (std::ranges::is_sorted(list, std::ranges::greater(), projection)) return;
    std::ranges::stable_sort(list, std::ranges::greater(), projection);
}

inline std::vector<Version> read_newest_first(const Node& node) {
    auto versions = node.versions();
    if (versions.empty()) node.fail(fmt::format("'{}' needs at least one version", node.key));
    sort_newest_first(versions);
    return versions;
}

// Linux, unless the node says otherwise.
inline const Platform& read_system(const Node& node) {
    return node.one_of({"linux", "windows"}) == "windows" ? k_windows : k_linux;
}

inline Strings read_arches(const Node& node) { return node ? node.texts() : Strings{"x86_64"}; }

inline std::uint64_t read_megabytes(const Node& node, std::uint64_t fallback = 0) {
    return node ? static_cast<std::uint64_t>(node.number()) * 1000000 : fallback;
}

}  // namespace cudaprov
