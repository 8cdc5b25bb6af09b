#include "model/windows_data.hpp"

namespace cudaprov {
namespace {

ByRelease read_by_release(const Node& node) {
    ByRelease texts;
    for (const auto& entry : node.entries()) {
        const auto releases = entry.key == "all" ? VersionRange() : VersionRange::parse(entry.key);
        if (!releases) entry.fail(fmt::format("'{}' is not a range of releases", entry.key));
        texts.entries.emplace_back(*releases, entry.text() == "none" ? "" : entry.text());
    }
    return texts;
}

void read_cpp_runtimes(const Node& node, WindowsData& data) {
    node.expect_keys({"conda", "page", "needed_by"});
    data.cpp_runtime_package = node["conda"].text();
    data.cpp_runtime_page = node["page"].text();
    for (const auto& user : node["needed_by"].entries()) {
        for (const auto& need : user.entries()) std::ignore = need.version();
        data.cpp_runtimes[user.key] = read_by_release(user);
    }
}

void read_files_without_digests(const Node& node, WindowsData& data) {
    node.expect_keys({"page", "files"});
    const Component component = Component::from_key(node.key);
    data.pages[component] = node.required("page").text();
    for (const auto& release : node["files"].entries()) {
        WindowsFile file{component, release.key_version(), {}, release.value};
        if (!release.is_map()) data.files.push_back(file);
        for (const auto& build : release.children) {
            file.cuda = VersionRange(build.key_version().str());
            file.url = build.text();
            data.files.push_back(file);
        }
    }
}

}  // namespace

std::optional<std::string> ByRelease::find(const Version& release) const {
    for (const auto& [releases, text] : entries) {
        if (releases.contains(release))
            return replace_all(text, "{major}", std::to_string(release.major()));
    }
    return std::nullopt;
}

Version WindowsData::cpp_runtime_of(const std::string& name, const Version& release) const {
    const auto needs = cpp_runtimes.find(name);
    if (needs == cpp_runtimes.end()) return {};
    return Version::parse(needs->second.find(release).value_or("")).value_or(Version());
}

WindowsData read_windows_data(const Node& node) {
    node.expect_keys(
        {"cuda", "cudnn", "tensorrt", "dlls", "cpp_runtime", "conda_python", "zlib", "driver"});
    WindowsData data;
    for (const auto& library : node["dlls"].entries())
        data.dlls[library.key] = read_by_release(library);
    read_cpp_runtimes(node["cpp_runtime"], data);
    data.conda_pythons = node["conda_python"].range();
    if (const Node& zlib = node["zlib"]) {
        zlib.expect_keys({"cudnn", "dll"});
        data.cudnn_with_zlib = zlib.required("cudnn").range();
        data.zlib_dll = zlib.required("dll").text();
    }
    node["driver"].expect_keys({"page"});
    data.driver_page = node["driver"]["page"].text();
    for (const char* key : {"cuda", "cudnn", "tensorrt"}) {
        if (node[key]) read_files_without_digests(node[key], data);
    }
    return data;
}

}  // namespace cudaprov
