#include "model/framework_info.hpp"

#include <nlohmann/json.hpp>

#include "base/yaml.hpp"
#include "embedded/frameworks.hpp"
#include "model/requirement.hpp"

namespace cudaprov {
namespace {

// In the order of Trait.
const Strings& trait_names() {
    static const Strings k_names{
        "builds-from-source",   "bundles-cuda",    "compiles-at-run-time",    "falls-back-to-cpu",
        "lists-gpus-by-driver", "may-link-driver", "opens-libraries-by-name", "patches-differ",
        "preloads-wheels",      "uses-xla"};
    return k_names;
}

bool is_identifier(std::string_view name) {
    return !name.empty() && !is_digit(name[0]) &&
           std::ranges::all_of(name, [](char c) { return is_alnum(c) || c == '_'; });
}

// They are written into shell profiles.
std::map<std::string, std::string> read_framework_variables(const Node& node) {
    std::map<std::string, std::string> variables;
    for (const auto& entry : node.entries()) {
        if (!is_identifier(entry.key) || has_control_character(entry.text()))
            entry.fail(fmt::format("'{}' is not a variable with a value of one line", entry.key),
                       "Write NAME: \"value\", with letters, digits and underscores in the name.");
        variables[entry.key] = entry.text();
    }
    return variables;
}

}  // namespace

bool FrameworkInfo::takes_capabilities() const {
    const auto names_them = [](const auto& entry) {
        return contains(entry.second, "{capabilities}");
    };
    return std::ranges::any_of(variables, names_them) || std::ranges::any_of(flags, names_them);
}

const Strings& framework_info_keys() {
    // Nothing reads `gpu_name`, which overlays and records of earlier releases have.
    static const Strings k_keys{
        "title",     "package",         "module",     "distributions", "folders",
        "core",      "library_folders", "companions", "cuda_plugin",   "traits",
        "variables", "flags",           "gpu_hint",   "gpu_name",      "probe"};
    return k_keys;
}

FrameworkInfo read_framework_info(const Node& node) {
    // It becomes a key of env.yaml and of the lock, and a part of a variable's name.
    if (!is_identifier(node.key) || node.key != lower(node.key))
        node.fail(fmt::format("'{}' cannot be the key of a framework", node.key),
                  "Use lower-case letters, digits and underscores.");
    FrameworkInfo info;
    info.key = node.key;
    info.title = node.required("title").text();
    info.package = node["package"] ? node["package"].text() : info.key;
    info.module = node["module"] ? node["module"].text() : info.key;
    info.distributions =
        node["distributions"] ? node["distributions"].texts() : Strings{info.package};
    for (auto& name : info.distributions) name = normalise_package_name(name);
    info.folders = node["folders"] ? node["folders"].texts() : Strings{info.module};
    info.core = node["core"].texts();
    info.library_folders = node["library_folders"].texts();
    info.companions = node["companions"].texts();
    info.cuda_plugin = node["cuda_plugin"].text();
    for (const Node* item : node["traits"].one_or_more()) {
        const auto name = std::ranges::find(trait_names(), item->one_of(trait_names()));
        info.traits.insert(static_cast<Trait>(name - trait_names().begin()));
    }
    info.variables = read_framework_variables(node["variables"]);
    info.flags = read_framework_variables(node["flags"]);
    info.gpu_hint = node["gpu_hint"].text();
    info.probe = node["probe"].text();
    return info;
}

Json to_json(const FrameworkInfo& info) {
    Strings traits;
    for (const Trait trait : info.traits)
        traits.push_back(trait_names().at(static_cast<std::size_t>(trait)));
    return {{"title", info.title},
            {"package", info.package},
            {"module", info.module},
            {"distributions", info.distributions},
            {"folders", info.folders},
            {"core", info.core},
            {"library_folders", info.library_folders},
            {"companions", info.companions},
            {"cuda_plugin", info.cuda_plugin},
            {"traits", traits},
            {"variables", info.variables},
            {"flags", info.flags},
            {"gpu_hint", info.gpu_hint},
            {"probe", info.probe}};
}

const FrameworkInfos& builtin_frameworks() {
    static const FrameworkInfos k_frameworks = [] {
        const Node document =
            parse_yaml(std::string(embedded::frameworks()), "the built-in manifest");
        FrameworkInfos infos;
        for (const auto& node : document["frameworks"].entries())
            infos.push_back(std::make_shared<const FrameworkInfo>(read_framework_info(node)));
        return infos;
    }();
    return k_frameworks;
}

bool is_builtin(const FrameworkInfo& info) {
    return std::ranges::any_of(builtin_frameworks(),
                               [&](const auto& known) { return *known == info; });
}

}  // namespace cudaprov
