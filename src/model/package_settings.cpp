#include "model/package_settings.hpp"

#include <set>

#include "base/url.hpp"
#include "model/spec_values.hpp"

namespace cudaprov {
namespace {

PackageIndex read_index(const Node& node, const fs::path& base) {
    const std::string place = read_path_or_url(node.is_map() ? node.required("url") : node, base);
    PackageIndex index{is_url(place) ? place : file_url(place)};
    index.at = node.position();
    if (contains(index.url, " ")) node.fail("a URL cannot have a space", "Write it as %20.");
    if (!node.is_map()) return index;
    node.expect_keys({"url", "default", "flat", "packages"});
    if (node["default"].boolean()) index.kind = PackageIndex::Kind::in_place_of_default;
    if (node["flat"].boolean()) index.kind = PackageIndex::Kind::flat;
    for (const Node* package : node["packages"].one_or_more()) {
        const std::string name = read_requirement(*package).name;
        if (name != normalise_package_name(package->text()))
            package->fail(fmt::format("'{}' is not the name of a package", package->text()),
                          "Its versions belong in python's own `packages`.");
        index.packages.push_back(name);
    }
    return index;
}

std::vector<Requirement> read_limits(const Node& list) {
    std::vector<Requirement> lines;
    for (const Node* item : list.one_or_more()) {
        Requirement& line = lines.emplace_back(read_requirement(*item));
        line.is_constraint = true;
        if (line.names_a_place())
            item->fail(fmt::format("each of '{}' needs a package and its versions", list.key),
                       "A folder, a file or a repository belongs in `packages`.");
    }
    return lines;
}

}  // namespace

Strings PackageSettings::digest_inputs() const {
    Strings inputs;
    if (as_of) inputs.push_back("as of " + date_text(*as_of));
    if (lock) inputs.push_back("lock " + lock->digest);
    for (const auto& line : constraints) inputs.push_back("constraint " + line.text);
    for (const auto& line : overrides) inputs.push_back("override " + line.text);
    for (const auto& text : ignored) inputs.push_back("ignore " + text);
    // A folder's path differs from one machine to the next.
    for (const auto& index : indexes)
        inputs.push_back(fmt::format("index {} {} {}", static_cast<int>(index.kind),
                                     is_url(index.url) ? printable_url(index.url) : "",
                                     join(index.packages, " ")));
    return inputs;
}

std::vector<Requirement> PackageSettings::index_options() const {
    std::vector<Requirement> options;
    for (const auto& [url, kind, packages, at] : indexes) {
        if (kind == PackageIndex::Kind::flat) {
            options.push_back({"--find-links " + url, "", at});
        } else if (kind == PackageIndex::Kind::in_place_of_default) {
            // It would clear the extra indexes before it.
            options.insert(options.begin(), {"--index-url " + url, "", at});
        } else if (packages.empty()) {
            options.push_back({"--extra-index-url " + url, "", at});
        } else {
            for (const auto& name : packages)
                options.push_back({"--find-links " + url_below(url, name + "/"), "", at});
        }
    }
    return options;
}

void PackageSettings::drop_ignored(RequirementsFile& file) const {
    std::set<std::string> all(ignored.begin(), ignored.end());
    for (const auto& text : ignored) all.insert(normalise_package_name(text));
    for (auto* list : {&file.lines, &file.options})
        std::erase_if(*list, [&](const Requirement& line) {
            return all.contains(line.text) || (!line.name.empty() && all.contains(line.name));
        });
}

PackageSettings read_package_settings(const Node& python, const fs::path& base,
                                      const PackageData& data) {
    PackageSettings settings;
    settings.as_of = python["as_of"].date();
    if (const Node& file = python["lock"]) {
        settings.lock = read_project_lock(read_path(file, base), file.position());
        settings.locked = settings.lock->constraints();
        std::erase_if(settings.locked,
                      [&](const Requirement& line) { return data.is_of_stack(line.name); });
    }
    settings.constraints = read_limits(python["constraints"]);
    settings.overrides = read_limits(python["overrides"]);
    const Node& indexes = python["indexes"];
    for (const Node* item : indexes.is_map() ? std::vector{&indexes} : indexes.one_or_more())
        settings.indexes.push_back(read_index(*item, base));
    for (const Node* item : python["ignore"].one_or_more())
        settings.ignored.push_back(trim(item->text()));
    return settings;
}

}  // namespace cudaprov
