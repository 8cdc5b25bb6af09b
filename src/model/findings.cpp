#include "model/findings.hpp"

#include <algorithm>

#include "model/requirement.hpp"

namespace cudaprov {
namespace {

// A lock comes from other people, and these words end up in paths and among pip's requirements.
Strings read_plain_words(const Node& list, std::string_view signs) {
    for (const Node* item : list.one_or_more()) {
        const auto is_plain = [&](char c) { return is_alnum(c) || has(signs, c); };
        if (item->text().empty() || !is_alnum(item->value[0]) ||
            !std::ranges::all_of(item->value, is_plain))
            item->fail(fmt::format("'{}' cannot hold '{}'", list.key, item->value));
    }
    return list.texts();
}

Strings read_sonames(const Node& list) { return read_plain_words(list, "._-"); }

UnlistedRelease read_unlisted_release(const Node& node) {
    UnlistedRelease release{node.required("framework").text(), node.required("version").version(),
                            node.required("python").version(), node.required("cuda").version(),
                            read_sonames(node["loads"]),       {},
                            read_gpu_code(node["code"]),       node["glibc"].version()};
    for (const auto& library : node["libraries"].entries())
        release.libraries[library.key] = library.range().str();
    return release;
}

void add_unless_empty(Json& json, const char* key, Json value) {
    if (!value.empty()) json[key] = std::move(value);
}

}  // namespace

void Observed::add(const Observed& later) {
    for (const auto& [key, limit] : later.frameworks) {
        FrameworkLimit& own = frameworks[key];
        own = {own.range.narrowed(limit.range), limit.why, limit.is_absent};
    }
    if (later.packages) packages = later.packages;
    for (const auto& [name, is_built] : later.extensions) extensions[name] = is_built;
    append(releases, later.releases);
    if (!later.python.empty()) {
        python = later.python;
        why_python = later.why_python;
    }
    append(unfit_pythons, later.unfit_pythons);
    for (const auto& bound : later.bounds) add_once(bounds, bound);
}

Strings read_gpu_code(const Node& list) {
    for (const auto& name : read_plain_words(list, "_")) {
        if (!name.starts_with("sm_") && !name.starts_with("compute_"))
            list.fail(fmt::format("'{}' is not a GPU target", name),
                      "Write sm_86 for machine code, or compute_86 for PTX.");
    }
    return list.texts();
}

Findings read_findings(const Node& node) {
    Findings findings;
    for (const auto& entry : node["frameworks"].entries())
        findings.frameworks[entry.key] = entry.text();
    for (const auto& item : node["packages"].items()) {
        findings.packages.push_back({item.required("name").text(), item["version"].text(),
                                     read_sonames(item["loads"]), read_sonames(item["mentions"]),
                                     read_gpu_code(item["code"])});
    }
    findings.added_wheels = read_plain_words(node["added_wheels"], "._-=*[]<>,");
    findings.extensions = node["extensions"].texts();
    for (const auto& item : node["releases"].items())
        findings.releases.push_back(read_unlisted_release(item));
    return findings;
}

Json to_json(const Findings& findings) {
    Json json = Json::object();
    add_unless_empty(json, "frameworks", findings.frameworks);
    for (const auto& needs : findings.packages) {
        Json item{{"name", needs.name}, {"version", needs.version}};
        add_unless_empty(item, "loads", needs.loads);
        add_unless_empty(item, "mentions", needs.mentions);
        add_unless_empty(item, "code", needs.code);
        json["packages"].push_back(std::move(item));
    }
    add_unless_empty(json, "added_wheels", findings.added_wheels);
    add_unless_empty(json, "extensions", findings.extensions);
    for (const auto& release : findings.releases) {
        Json item{{"framework", release.framework},
                  {"version", release.version.str()},
                  {"python", release.python.str()},
                  {"cuda", release.cuda.str()},
                  {"loads", release.loads},
                  {"libraries", release.libraries},
                  {"code", release.code}};
        if (!release.glibc.empty()) item["glibc"] = release.glibc.str();
        json["releases"].push_back(std::move(item));
    }
    return json;
}

}  // namespace cudaprov
