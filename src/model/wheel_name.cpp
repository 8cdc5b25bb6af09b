#include "model/wheel_name.hpp"

#include "model/requirement.hpp"

namespace cudaprov {

std::optional<Package> package_of_file(const std::string& file_name) {
    if (file_name.ends_with(".whl")) {
        const Strings parts = split(file_name, "-");
        if (parts.size() < 5) return std::nullopt;
        return Package{normalise_package_name(parts[0]), parts[1]};
    }
    for (const std::string_view suffix : {".tar.gz", ".tar.bz2", ".tar.xz", ".tgz", ".zip"}) {
        if (!file_name.ends_with(suffix)) continue;
        const std::string stem = file_name.substr(0, file_name.size() - suffix.size());
        const auto dash = stem.rfind('-');
        if (dash == std::string::npos) break;
        return Package{normalise_package_name(stem.substr(0, dash)), stem.substr(dash + 1)};
    }
    return std::nullopt;
}

Version glibc_of_wheel(const std::string& file_name) {
    Version oldest;
    for (const auto& tag : split(file_name.substr(file_name.rfind('-') + 1), ".")) {
        const Strings words = split(tag, "_");
        if (words.size() < 2 || !words[0].starts_with("manylinux")) continue;
        // The tags with a year in them stand for glibc 2.17 and older, which every host has.
        if (words[0] != "manylinux" || words.size() < 4) return {};
        const Version glibc = Version::parse(words[1] + "." + words[2]).value_or(Version());
        if (oldest.empty() || glibc < oldest) oldest = glibc;
    }
    return oldest;
}

}  // namespace cudaprov
