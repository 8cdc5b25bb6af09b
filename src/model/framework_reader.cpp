#include "model/framework_reader.hpp"

#include "model/candidate_reader.hpp"
#include "model/requirement.hpp"

namespace cudaprov {
namespace {

void read_cuda_needs(const Node& node, FrameworkBuild& build) {
    build.cuda = node.required("cuda").version();
    build.oldest_cuda = node["oldest_cuda"] ? node["oldest_cuda"].version() : build.cuda;
    node["brings"].expect_keys({"cudnn", "nccl"});
    for (const auto& library : node["brings"].entries())
        build.bundled[Component::from_key(library.key)] = library.version();
    build.loads = (build.bundles_cuda() ? node["loads"] : node.required("loads")).texts();
    build.libraries = read_library_ranges(node);
    build.links_driver = node["links_driver"].boolean();
    if (node["ptxas"]) {
        const bool required = node["ptxas"].one_of({"optional", "required"}) == "required";
        build.ptxas = required ? Need::required : Need::optional;
    }
    build.cubin = node.required("cubin").versions();
    build.ptx = node["ptx"].versions();
}

FrameworkBuild read_build(const Node& node, const Framework& framework) {
    static const Strings k_keys{
        "releases",  "package",      "variant",        "own_index", "with",        "megabytes",
        "python",    "python_until", "windows_python", "cuda",      "oldest_cuda", "cudnn",
        "nccl",      "tensorrt",     "brings",         "loads",     "ptxas",       "links_driver",
        "cubin",     "ptx",          "glibc",          "avx",       "arch",        "bounds",
        "arm_cubin", "prefers",      "not_on_windows", "fork"};
    node.expect_keys(k_keys);
    FrameworkBuild build;
    build.releases = read_newest_first(node.required("releases"));
    build.package = node["package"] ? node["package"].text() : framework.package;
    if (build.package == "none") build.package.clear();
    build.variant = node["variant"].text();
    build.publisher_index = node["own_index"].boolean();
    if (build.publisher_index && (framework.index.empty() || build.variant.empty()))
        node["own_index"].fail("'own_index' needs a 'variant', and the framework's 'index'");
    if (const Node& fork = node["fork"]) {
        fork.expect_keys({"by", "released", "without"});
        if (build.variant.empty()) fork.fail("'fork' needs a 'variant'");
        build.fork = {fork.required("by").text(), fork["released"].date(), fork["without"].texts()};
    }
    build.companions = read_requirements(node["with"]);
    build.bytes = read_megabytes(node["megabytes"]);
    build.pythons = read_newest_first(node.required("python"));
    for (const auto& until : node["python_until"].entries())
        build.python_until[until.key_version()] = until.version();
    build.windows = static_cast<bool>(node["windows_python"]);
    build.windows_pythons = node["windows_python"].range();
    build.not_on_windows = node["not_on_windows"].versions();
    read_cuda_needs(node, build);
    build.glibc = node["glibc"].version();
    build.avx = node["avx"].boolean();
    build.arches = read_arches(node["arch"]);
    build.bounds = read_requirements(node["bounds"]);
    build.prefers = read_requirements(node["prefers"]);
    return build;
}

// No framework's build for Windows uses NCCL or TensorRT.
void drop_linux_libraries(FrameworkBuild& build) {
    build.libraries.erase(Component::nccl);
    build.libraries.erase(Component::tensorrt);
    build.bundled.erase(Component::nccl);
}

}  // namespace

std::map<Component, VersionRange> read_library_ranges(const Node& node) {
    std::map<Component, VersionRange> ranges;
    for (const Component library : k_libraries) {
        if (const Node& range = node[library.key()]) ranges[library] = range.range();
    }
    return ranges;
}

Strings read_requirements(const Node& node) {
    Strings texts;
    for (const Node* item : node.one_or_more()) texts.push_back(read_requirement(*item).text);
    return texts;
}

Framework read_framework(const Node& node, const Platform& platform) {
    Strings keys = framework_info_keys();
    append(keys, {"license", "index", "builds", "released", "breaks_at", "released_with"});
    node.expect_keys(keys);
    const Node& index = node["index"];
    index.expect_keys({"url", "pages"});
    Framework framework{
        node.required("title").text(), node["package"] ? node["package"].text() : node.key,
        node["license"].text(),        index["url"].text(),
        index["pages"].texts(),        {}};
    for (const auto& release : node["released"].entries()) {
        if (const auto date = release.date()) framework.released[release.key_version()] = *date;
    }
    framework.breaks_at = node["breaks_at"].versions();
    framework.released_with = node["released_with"].texts();
    framework.builds.reserve(node["builds"].children.size());
    for (const auto& build : node["builds"].entries()) {
        framework.builds.push_back(read_build(build, framework));
        if (platform.is_windows()) drop_linux_libraries(framework.builds.back());
        if (!build["arm_cubin"]) continue;
        FrameworkBuild arm = framework.builds.back();
        arm.arches = {"aarch64"};
        arm.cubin = build["arm_cubin"].versions();
        framework.builds.push_back(std::move(arm));
    }
    if (framework.builds.empty() && node["probe"])
        node.fail("a framework needs at least one build");
    if (!framework.builds.empty() && !node["probe"])
        node.fail(fmt::format("'{}' needs a 'probe', which shows that it uses the GPU", node.key),
                  "docs/manifest.md has an example.");
    sort_newest_first(framework.builds, [](const FrameworkBuild& build) -> const Version& {
        return build.releases[0];
    });
    return framework;
}

void check_framework_references(const Node& node, const Manifest& manifest) {
    for (const auto& build : node["builds"].entries()) {
        const Version cuda = build["cuda"].version();
        const CudaSeries* series = manifest.cuda_series(cuda);
        if (series == nullptr) {
            build["cuda"].fail(fmt::format("CUDA {} is not in the manifest", cuda),
                               "Add it under 'cuda'.");
        }
        for (const auto& name : build["loads"].texts()) {
            if (!series->sonames.contains(name) && !manifest.platform().is_windows())
                build["loads"].fail(fmt::format("CUDA {} has no library '{}'", cuda, name));
        }
    }
}

}  // namespace cudaprov
