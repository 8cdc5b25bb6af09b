#include "model/known_package.hpp"

#include <algorithm>

#include "model/candidate_reader.hpp"
#include "model/findings.hpp"
#include "model/manifest.hpp"
#include "model/requirement.hpp"

namespace cudaprov {
namespace {

Strings read_needed_packages(const Node& node) {
    Strings texts;
    for (const Node* item : node.one_or_more()) texts.push_back(read_requirement(*item).text);
    return texts;
}

Strings read_loaded_sonames(const Node& node, const Manifest& manifest) {
    Strings sonames;
    if (node["loads"]) {
        const Version cuda = node.required("cuda").version();
        const auto series = std::ranges::find_if(
            manifest.cuda, [&](const CudaSeries& one) { return one.version.starts_with(cuda); });
        if (series == manifest.cuda.end())
            node["cuda"].fail(fmt::format("CUDA {} is not in the manifest", cuda),
                              "Add it under 'cuda'.");
        for (const auto& name : node["loads"].texts()) {
            if (!series->sonames.contains(name) && manifest.platform().is_windows()) continue;
            if (!series->sonames.contains(name))
                node["loads"].fail(fmt::format("CUDA {} has no library '{}'", cuda, name));
            sonames.push_back(series->sonames.at(name));
        }
    }
    if (node["cudnn"])
        sonames.push_back(manifest.libraries.at(Component::cudnn).soname(node["cudnn"].version()));
    return sonames;
}

PackageBuild read_package_build(const Node& node, const Manifest& manifest) {
    node.expect_keys({"releases", "python", "cuda", "loads", "cudnn", "code", "needs", "bounds",
                      "wants_wheels", "since"});
    return {node["releases"].range(),
            node.key_version().str(),
            node["python"].range(),
            read_loaded_sonames(node, manifest),
            read_gpu_code(node["code"]),
            read_needed_packages(node["needs"]),
            read_needed_packages(node["bounds"]),
            node["wants_wheels"].boolean(),
            node["since"].date()};
}

KnownPackage read_known_package(const Node& node, const Manifest& manifest) {
    node.expect_keys({"builds", "needs", "extras", "with", "runs_on", "module", "probe", "optional",
                      "hidden_by", "extension", "preloads_wheels", "linux_only"});
    KnownPackage package;
    package.name = normalise_package_name(node.key);
    for (const auto& build : node["builds"].entries())
        package.builds.push_back(read_package_build(build, manifest));
    sort_newest_first(package.builds,
                      [](const PackageBuild& build) { return Version(build.label); });
    if (package.builds.empty()) package.builds.emplace_back();
    for (auto& build : package.builds) append(build.needs, read_needed_packages(node["needs"]));
    for (const auto& extra : node["extras"].entries())
        package.extras[normalise_package_name(extra.key)] = read_needed_packages(extra);
    for (const auto& major : node["with"].entries())
        package.wheels[major.key_version().major()] = read_needed_packages(major);
    package.runs_on = node["runs_on"].text();
    package.module = node["module"].text();
    package.probe = node["probe"].text();
    if (!package.probe.empty()) std::ignore = node.required("module");
    package.optional = node["optional"].texts();
    package.hidden_by = node["hidden_by"].texts();
    package.is_extension = node["extension"].boolean();
    package.preloads_wheels = node["preloads_wheels"].boolean();
    package.is_for_linux_only = node["linux_only"].boolean();
    return package;
}

std::map<std::string, std::string> read_text_map(const Node& node) {
    std::map<std::string, std::string> texts;
    for (const auto& entry : node.entries()) texts[entry.key] = entry.text();
    return texts;
}

}  // namespace

const PackageBuild* KnownPackage::build_of(const std::string& version) const {
    const auto found = std::ranges::find_if(builds, [&](const PackageBuild& build) {
        return build.releases.contains(release_of(version));
    });
    return found == builds.end() ? nullptr : &*found;
}

bool KnownPackage::is_optional(const std::string& path) const {
    return std::ranges::any_of(optional,
                               [&](const std::string& part) { return contains(path, part); });
}

const KnownPackage* PackageData::find(const std::string& name) const {
    const auto found = known.find(name);
    return found == known.end() ? nullptr : &found->second;
}

bool PackageData::is_of_stack(const std::string& name) const {
    return std::ranges::any_of(of_stack, [&](const std::string& pattern) {
        return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1))
                                      : name == pattern;
    });
}

PackageData read_package_data(const Node& document, const Manifest& manifest) {
    PackageData data;
    for (const auto& node : document["python_packages"].entries()) {
        KnownPackage package = read_known_package(node, manifest);
        const std::string name = package.name;
        data.known[name] = std::move(package);
    }
    data.of_stack = document["stack_wheels"].texts();
    data.wheel_of_library = read_text_map(document["library_wheels"]);
    data.system_libraries = read_text_map(document["system_libraries"]);
    const Node& rules = document["extensions"];
    rules.expect_keys(
        {"framework", "signs", "tools", "variables", "megabytes_per_job", "only_when_asked"});
    data.extensions = {rules["framework"].text(), rules["signs"].texts(),
                       read_needed_packages(rules["tools"]), read_text_map(rules["variables"]),
                       read_megabytes(rules["megabytes_per_job"])};
    for (const auto& entry : rules["only_when_asked"].entries())
        data.extensions.only_when_asked[normalise_package_name(entry.key)] = entry.range();
    return data;
}

Version release_of(const std::string& version) {
    std::string numbers = version.substr(0, version.find_first_not_of("0123456789."));
    if (numbers.ends_with('.')) numbers.pop_back();
    return Version::parse(numbers).value_or(Version());
}

}  // namespace cudaprov
