#include "model/wheel_name.hpp"

#include <charconv>

#include "model/requirement.hpp"

namespace cudaprov {
namespace {

int number_at(const std::string& text, std::size_t start) {
    int number = 0;
    if (start < text.size()) std::from_chars(&text[start], text.data() + text.size(), number);
    return number;
}

// The name ends in -PYTHON-ABI-PLATFORM.whl, and may have a build number before those.
auto rank_of_wheel(const std::string& file_name) {
    Strings parts = split(file_name, "-");
    parts.resize(std::max<std::size_t>(parts.size(), 5));
    const std::string& platform = parts.back();
    const std::string& abi = parts.end()[-2];
    const std::string python = split(parts.end()[-3] + ".py", ".").front();
    const int manylinux = contains(platform, "manylinux2014")   ? 17
                          : contains(platform, "manylinux2010") ? 12
                                                                : 0;
    int glibc = contains(platform, "manylinux") ? std::max(manylinux, 5) : 0;
    for (const auto& tag : split(platform, ".")) {
        constexpr std::string_view k_start = "manylinux_2_";
        if (tag.starts_with(k_start)) glibc = std::max(glibc, number_at(tag, k_start.size()));
    }
    return std::tuple(platform != "any.whl", python.starts_with("cp"), number_at(python, 3),
                      abi.starts_with("cp"), abi == "abi3", glibc,
                      parts.size() > 5 ? number_at(parts[2], 0) : -1);
}

}  // namespace

bool is_worse_wheel(const std::string& file_name, const std::string& other) {
    return rank_of_wheel(file_name) < rank_of_wheel(other);
}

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
