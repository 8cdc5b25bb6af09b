#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "base/date.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "model/component.hpp"

namespace cudaprov {

enum class Need : std::uint8_t { none, optional, required };

// A build of a release by someone other than the framework's publisher.
struct Fork {
    std::string by;
    std::optional<Date> released;
    Strings without;  // the packages that its wheel asks for, and that are not installed
};

// docs/manifest.md explains each field.
struct FrameworkBuild {
    std::vector<Version> releases;
    std::string package;  // empty when no index has the GPU build
    std::string variant;  // "cu126", where a release has several builds
    bool publisher_index = false;
    std::optional<Fork> fork;
    Strings companions;
    std::uint64_t bytes = 0;
    std::vector<Version> pythons;
    std::map<Version, Version> python_until;
    bool windows = false;
    VersionRange windows_pythons;
    std::vector<Version> not_on_windows;  // the patches that have no wheel there
    Version cuda;
    Version oldest_cuda;
    VersionRange toolkits;              // for a source build, in place of what the sonames allow
    bool needs_python_headers = false;  // for a source build
    std::map<Component, VersionRange> libraries;
    std::map<Component, Version> bundled;
    Strings loads;
    bool links_driver = false;
    Need ptxas = Need::none;
    std::vector<Version> cubin;
    std::vector<Version> ptx;
    Version glibc;
    bool avx = false;
    Strings arches;
    Strings bounds;
    Strings prefers;
    bool is_presumed =
        false;  // of a release that is newer than the manifest, until its wheel is read

    [[nodiscard]] bool bundles_cuda() const { return !bundled.empty(); }
    // What it bundles are NVIDIA's own wheels, which other programs can load too.
    [[nodiscard]] bool shares_cuda() const { return bundles_cuda() && !loads.empty(); }
    [[nodiscard]] bool is_from_source() const { return !toolkits.is_any(); }
};

// `tag` is "+cu126" for a build from the publisher's own index, empty for the default index's, and
// nothing where any build will do.
inline Strings filled_in(Strings bounds, const Version& release,
                         const std::optional<std::string>& tag) {
    for (auto& bound : bounds) {
        // `==` would prefer a tagged build from any index that the user's pip knows.
        if (tag && tag->empty() && contains(bound, "{tag}"))
            bound = replace_all(bound, "==", "===");
        bound = replace_all(replace_all(bound, "{patch}", std::to_string(release.part(2))), "{tag}",
                            tag.value_or(""));
    }
    return bounds;
}

inline Strings bounds_of(const FrameworkBuild& build, const Version& release) {
    return filled_in(build.bounds, release, std::nullopt);
}

struct Framework {
    std::string title;
    std::string package;
    std::string license;
    std::string index;  // the publisher's own site
    Strings index_pages;
    std::vector<FrameworkBuild> builds;  // newest first
    std::map<Version, Date> released{};
    std::vector<Version> breaks_at{};  // code for one side of such a release fails on the other
    Strings released_with{};

    // One that is not listed is as old as the next higher one. Nothing when there is none.
    [[nodiscard]] std::optional<Date> release_date(const Version& version) const {
        const auto found = released.lower_bound(version);
        return found == released.end() ? std::nullopt : std::optional(found->second);
    }

    // Newest first, each once.
    [[nodiscard]] std::vector<Version> releases() const {
        std::vector<Version> all;
        for (const auto& build : builds) append(all, build.releases);
        std::ranges::sort(all, std::ranges::greater());
        all.erase(std::unique(all.begin(), all.end()), all.end());
        return all;
    }
};

// The first release in a range that has none of the manifest's, if it comes after the newest of
// them or after the newest patch of its series. Nothing otherwise.
inline std::optional<Version> first_unlisted(const Framework& framework,
                                             const VersionRange& range) {
    const auto known = framework.releases();
    if (known.empty() ||
        std::ranges::any_of(known, [&](const Version& one) { return range.contains(one); }))
        return std::nullopt;
    const Version series = range.prefix().value_or(known[0]).series();
    const auto last = std::ranges::find(known, series, &Version::series);
    const auto first = range.first_above(last == known.end() ? known[0] : *last);
    if (!first || first->size() > 3) return std::nullopt;
    return Version(fmt::format("{}.{}.{}", first->major(), first->minor(), first->part(2)));
}

}  // namespace cudaprov
