#include "model/candidate_reader.hpp"

#include <charconv>

#include "base/sha256.hpp"

namespace cudaprov {
namespace {

const Strings& components() {
    static const Strings k_components{"cuda", "ptxas", "nvcc", "cudnn", "nccl", "tensorrt", "zlib"};
    return k_components;
}

// An entry that names no `system` is for Linux.
bool is_for(const Platform& platform, const Node& entry) {
    const Node& systems = entry["system"];
    if (!systems) return platform == k_linux;
    return std::ranges::any_of(systems.one_or_more(),
                               [&](const Node* one) { return read_system(*one) == platform; });
}

// Locks and mirrors made without these files must stay whole for every other use.
void set_aside(const Strings& for_source_builds, Candidate& candidate) {
    if (for_source_builds.empty()) return;
    const auto aside = std::ranges::stable_partition(candidate.packages, [&](const Package& file) {
        return !has(for_source_builds, file.name);
    });
    candidate.for_source_builds.assign(aside.begin(), aside.end());
    candidate.packages.erase(aside.begin(), aside.end());
}

void read_family(const Node& node, const Platform& platform, std::vector<Candidate>& candidates) {
    node.expect_keys({"source", "component", "cuda", "arch", "license", "solve_with", "names",
                      "megabytes", "releases", "system", "not_on_windows", "for_source_builds"});
    if (!is_for(platform, node)) return;
    const auto lacking =
        platform.is_windows() ? node["not_on_windows"].versions() : std::vector<Version>();
    Candidate family;
    family.family = node.key;
    family.source = read_source_id(node.required("source"), {SourceId::conda, SourceId::pip});
    family.component = Component::from_key(node.required("component").one_of(components()));
    family.cuda = node["cuda"].range();
    family.arches = read_arches(node["arch"]);
    family.license = node.required("license").text();
    family.solve_with = node["solve_with"].texts();
    family.bytes = read_megabytes(node["megabytes"]);
    const Strings names = node.required("names").texts();
    const Strings for_source_builds = node["for_source_builds"].texts();

    const auto add = [&](const Version& version, const Node& details) {
        details.expect_keys({"megabytes", "versions"});
        if (has(lacking, version)) return;
        const Node& listed = details["versions"];
        const Strings versions = listed ? listed.texts() : Strings(names.size(), version.str());
        if (versions.size() != names.size())
            listed.fail("'versions' needs one for each of 'names'");
        Candidate& candidate = candidates.emplace_back(family);
        candidate.version = version;
        candidate.bytes = read_megabytes(details["megabytes"], family.bytes);
        for (std::size_t i = 0; i < names.size(); ++i) {
            candidate.packages.push_back({names[i], versions[i]});
        }
        set_aside(for_source_builds, candidate);
    };
    const Node& releases = node.required("releases");
    if (releases.is_map()) {
        for (const auto& release : releases.entries()) add(release.key_version(), release);
    } else {
        for (const auto& version : releases.versions()) add(version, Node());
    }
}

void read_downloads(const Node& node, Manifest& manifest) {
    node.expect_keys({"license", "site", "page", "releases", "for_source_builds"});
    const Component component = Component::from_key(node.key);
    manifest.download_pages[component] = node.required("page").text();
    const Strings keys{"version", "cuda", "arch", "runfile", "login", "files", "system"};
    const std::string& license = node.required("license").text();
    const std::string& site = node.required("site").text();
    const std::string no_site;
    const Strings for_source_builds = node["for_source_builds"].texts();
    for (const auto& release : node["releases"].entries()) {
        release.expect_keys(keys);
        if (!is_for(manifest.platform(), release)) continue;
        Candidate& candidate = manifest.candidates.emplace_back();
        candidate.source = SourceId::nvidia;
        candidate.component = component;
        candidate.version = release.required("version").version();
        candidate.cuda = release["cuda"].range();
        candidate.arches = read_arches(release["arch"]);
        candidate.license = license;
        const auto& files = release.required("files").entries();
        candidate.packages.reserve(files.size());
        for (const auto& file : files) {
            candidate.packages.push_back(read_file_line(
                file, candidate.version.str(), release["login"].boolean() ? no_site : site));
        }
        set_aside(for_source_builds, candidate);
        for (const auto& file : candidate.packages) candidate.bytes += file.bytes;
        if (std::ranges::count(candidate.packages, 0U, &Package::bytes) > 0) candidate.bytes = 0;
    }
}

void read_tools(const Node& node, Manifest& manifest) {
    node.expect_keys({"micromamba", "uv", "gcc"});
    const Node& micromamba = node["micromamba"];
    micromamba.expect_keys({"version", "files"});
    for (const auto& file : micromamba["files"].entries()) {
        Package& package = manifest.micromamba[file.key] =
            read_file_line(file, micromamba.required("version").version().str(), "");
        package.name = "micromamba";
    }
    const Node& uv = node["uv"];
    uv.expect_keys({"version", "python", "wheels"});
    for (const auto& wheel : uv["wheels"].entries()) {
        wheel.expect_keys({"file", "sha256", "bytes"});
        const Node& digest = wheel.required("sha256");
        if (!is_sha256(digest.text())) digest.fail("this is not a sha256");
        manifest.uv[wheel.key] = {{"uv",
                                   uv.required("version").version().str(),
                                   digest.text(),
                                   static_cast<std::uint64_t>(wheel["bytes"].number()),
                                   {},
                                   wheel.required("file").text()},
                                  uv.required("python").range()};
    }
    const Node& gcc = node["gcc"];
    gcc.expect_keys({"releases", "platforms", "sysroots", "clash"});
    CondaCompilers& compilers = manifest.conda_compilers;
    compilers = {gcc["releases"].versions(),
                 {},
                 gcc["sysroots"].versions(),
                 gcc["clash"]["cuda"].range(),
                 gcc["clash"]["glibc"].range()};
    std::ranges::sort(compilers.releases, std::ranges::greater());
    std::ranges::sort(compilers.sysroots);
    for (const auto& platform : gcc["platforms"].entries())
        compilers.platforms[platform.key] = platform.text();
}

}  // namespace

Package read_file_line(const Node& node, const std::string& version, const std::string& site) {
    const std::string_view line = node.text();
    const auto first = line.find(' ');
    const auto second = line.find(' ', first + 1);
    if (second == std::string_view::npos || !is_sha256(line.substr(0, first))) {
        node.fail(fmt::format("'{}' needs a sha256, a size and a path", node.key),
                  "Write \"SHA256 BYTES PATH\", with - for an unknown size.");
    }
    Package package{node.key, version, std::string(line.substr(0, first))};
    std::from_chars(line.data() + first + 1, line.data() + second, package.bytes);
    const std::string_view path = line.substr(second + 1);
    package.file = path.substr(path.rfind('/') + 1);
    if (contains(path, "://")) {
        package.url = path;
    } else if (!site.empty()) {
        package.url.reserve(site.size() + path.size());
        package.url.append(site).append(path);
    }
    return package;
}

void read_candidates(const Node& document, Manifest& manifest) {
    std::size_t count = 0;
    for (const char* key : {"packages", "downloads"}) {
        for (const auto& group : document[key].entries())
            count += group["releases"].children.size();
    }
    manifest.candidates.reserve(count);
    for (const auto& family : document["packages"].entries())
        read_family(family, manifest.platform(), manifest.candidates);
    document["downloads"].expect_keys(components());
    for (const auto& component : document["downloads"].entries())
        read_downloads(component, manifest);

    for (const auto& component : components())
        manifest.candidates_of[Component::from_key(component)];
    for (std::size_t i = 0; i < manifest.candidates.size(); ++i)
        manifest.candidates_of[manifest.candidates[i].component].push_back(i);
    for (auto& [component, indexes] : manifest.candidates_of) {
        std::ranges::stable_sort(indexes, {}, [&](std::size_t i) -> const Version& {
            return manifest.candidates[i].version;
        });
    }
    read_tools(document["tools"], manifest);
}

}  // namespace cudaprov
