#include "project/package_names.hpp"

#include <map>
#include <set>

#include "base/yaml.hpp"
#include "embedded/import_names.hpp"
#include "embedded/package_names.hpp"
#include "os/names.hpp"

namespace cudaprov {
namespace {

const Node& import_names() {
    static const Node k_document =
        parse_yaml(std::string(embedded::import_names()), "the built-in import names");
    return k_document;
}

}  // namespace

const Node& package_names() {
    static const Node k_document =
        parse_yaml(std::string(embedded::package_names()), "the built-in package names");
    return k_document;
}

bool is_listed(const Node& patterns, const std::string& name) {
    return std::ranges::any_of(
        patterns.items(), [&](const Node& pattern) { return matches_glob(pattern.value, name); });
}

std::string framework_named(const std::string& package) {
    static const auto k_keys = [] {
        std::map<std::string, std::string> keys;
        for (const auto& framework : package_names()["frameworks"].entries()) {
            for (const auto& name : framework["names"].texts()) keys[name] = framework.key;
        }
        return keys;
    }();
    return k_keys.contains(package) ? k_keys.at(package) : "";
}

Strings packages_for_import(const std::string& module) {
    static const auto k_packages = [] {
        std::map<std::string, Strings> all;
        for (const auto& name : import_names()["same_name"].texts())
            all[name] = {replace_all(name, "_", "-")};
        for (const auto& entry : import_names()["other_name"].entries())
            all[entry.key] = entry.texts();
        return all;
    }();
    for (std::string name = module;; name.erase(name.rfind('.'))) {
        if (k_packages.contains(name)) return k_packages.at(name);
        if (!contains(name, ".")) return {};
    }
}

Strings also_needed_by(const std::string& module) {
    return import_names()["also_needs"][module].texts();
}

bool is_standard_module(const std::string& name) {
    static const auto k_names = [] {
        const Strings names = split(import_names()["standard"].text(), " \n");
        return std::set<std::string>(names.begin(), names.end());
    }();
    return name.starts_with('_') || k_names.contains(name);
}

}  // namespace cudaprov
