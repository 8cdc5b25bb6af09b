#include "sources/user_file_match.hpp"

#include "model/mirror.hpp"
#include "model/platform.hpp"

namespace cudaprov {
namespace {

// As in cudnn-10.1-linux-x64-v7.tgz, nccl_2.8.4-1+cuda10.1_x86_64 and ..._cuda12-archive.
std::optional<VersionRange> cuda_in_name(const std::string& name) {
    for (const std::string_view lead : {"cuda-", "cuda", "cudnn-"}) {
        const auto at = name.find(lead);
        if (at == std::string::npos) continue;
        const std::string rest = name.substr(at + lead.size());
        const auto length = std::min(rest.find_first_not_of("0123456789."), rest.size());
        const std::string after = rest.substr(length);
        if (lead == "cudnn-" && !after.starts_with("-linux") && !after.starts_with("-windows"))
            continue;
        if (const auto version = Version::parse(join(split(rest.substr(0, length), "."), ".")))
            return VersionRange(version->series().str());
    }
    return std::nullopt;
}

// The toolkits that have every CUDA soname that the library links.
std::optional<VersionRange> cuda_by_linkage(const Manifest& manifest, const Strings& needed) {
    std::vector<Version> fitting;
    for (const auto& series : manifest.cuda) {
        std::size_t same = 0;
        std::size_t other = 0;
        for (const auto& [name, soname] : series.sonames) {
            for (const auto& link : needed) {
                if (link.starts_with(manifest.platform().versioned_library_start(name)))
                    ++(link == soname ? same : other);
            }
        }
        if (same > 0 && other == 0) fitting.push_back(series.version);
    }
    if (fitting.empty()) return std::nullopt;
    return VersionRange(fitting.size() == 1 ? fitting[0].str()
                                            : fmt::format(">={},<={}", fitting.back(), fitting[0]));
}

std::optional<VersionRange> cuda_of(const Manifest& manifest, const UserFileInfo& facts,
                                    const Candidate& own) {
    if (const Candidate* known = catalogued_candidate(manifest, own.component, facts.sha256))
        return known->cuda;
    if (facts.variants.size() > 1) {
        std::vector<int> majors;
        for (const auto& variant : facts.variants) majors.push_back(Version(variant).major());
        return VersionRange(
            fmt::format(">={},<={}", std::ranges::min(majors), std::ranges::max(majors)));
    }
    if (!facts.cuda.empty()) {
        // With minor-version compatibility, a build serves its whole major.
        const CudaSeries* series = manifest.cuda_series(facts.cuda);
        return VersionRange(series != nullptr && !series->minor_floor.on_linux.empty()
                                ? facts.cuda.first(1).str()
                                : facts.cuda.str());
    }
    for (const auto& range :
         {cuda_by_linkage(manifest, facts.needed), cuda_in_name(facts.top_folder)}) {
        if (range) return range;
    }
    return cuda_in_name(own.packages[0].file);
}

void match_library(const Manifest& manifest, const UserFileInfo& facts, UserRelease& own) {
    const Library& library = manifest.libraries.at(own.candidate.component);
    const std::string& file = own.candidate.packages[0].file;
    const auto cuda = cuda_of(manifest, facts, own.candidate);
    for (const auto& release : library.releases) {
        const bool is_longer = release.version.starts_with(facts.version);
        if (!is_longer && !facts.version.starts_with(release.version)) continue;
        if (cuda && !cuda->intersects(release.cuda)) continue;
        // A header gives 7.6.5 for what NVIDIA calls 7.6.5.32.
        if (is_longer && facts.version.size() > 2) own.candidate.version = release.version;
        own.builds.push_back(release);
    }
    if (own.builds.empty()) {
        own.builds.push_back({{}, cuda.value_or(VersionRange()), {}, {}});
        own.warnings.push_back(
            fmt::format("The manifest does not know {} {}, so {} was not checked against the GPUs.",
                        library.title, facts.version, file));
    }
    if (!cuda)
        own.warnings.push_back(fmt::format(
            "{} does not say which CUDA it was built for, so that was not checked.", file));
    for (auto& build : own.builds) {
        build.version = own.candidate.version;
        build.user_file = file;
    }
}

void warn_about_namesakes(const Manifest& manifest, UserRelease& own) {
    const Package& package = own.candidate.packages[0];
    const Candidate* known =
        candidate_with_file_name(manifest, own.candidate.component, package.file);
    if (known == nullptr ||
        catalogued_candidate(manifest, own.candidate.component, package.sha256) != nullptr)
        return;
    own.warnings.push_back(
        fmt::format("{} has the name of one of NVIDIA's files, but another sha256: {} in place of "
                    "{}. It may be damaged, altered or re-issued.",
                    package.file, package.sha256, known->packages[0].sha256));
}

}  // namespace

const Candidate* candidate_with_file_name(const Manifest& manifest, const Component& component,
                                          const std::string& name) {
    for (const std::size_t index : manifest.candidates_of.at(component)) {
        const Candidate& candidate = manifest.candidates[index];
        if (candidate.packages.size() == 1 &&
            Mirror::listed_name(lockable_name(candidate.packages[0].file)) ==
                Mirror::listed_name(name))
            return &candidate;
    }
    return nullptr;
}

const Candidate* catalogued_candidate(const Manifest& manifest, const Component& component,
                                      const std::string& sha256) {
    for (const std::size_t index : manifest.candidates_of.at(component)) {
        const Candidate& candidate = manifest.candidates[index];
        if (!candidate.uses_client() && candidate.packages.size() == 1 &&
            candidate.packages[0].sha256 == sha256)
            return &candidate;
    }
    return nullptr;
}

void match_with_manifest(const Manifest& manifest, const UserFileInfo& facts, UserRelease& own) {
    own.candidate.version = facts.version;
    own.candidate.packages[0].sha256 = facts.sha256;
    if (own.candidate.component == Component::cuda) {
        own.files = facts.files;
    } else {
        match_library(manifest, facts, own);
    }
    own.candidate.packages[0].version = own.candidate.version.str();
    warn_about_namesakes(manifest, own);
}

}  // namespace cudaprov
