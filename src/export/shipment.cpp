#include "export/shipment.hpp"

#include "base/url.hpp"
#include "base/yaml.hpp"
#include "model/passing_on.hpp"
#include "model/spec_reader.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_id = "cannot-export";
constexpr const char* k_holder = "the exported file";

void make_portable(Node& node, const fs::path& folder) {
    refuse_secrets(node.value, node.position(), k_id, k_holder);
    if (node.value.starts_with(folder.string() + "/"))
        node.value = "." + node.value.substr(folder.string().size());
    for (auto& child : node.children) make_portable(child, folder);
}

std::vector<fs::path> places_in(const Spec& spec, const Node& document) {
    // The spec's own may be the site's, or a variable's.
    Strings places;
    if (const Node& sources = document["sources"])
        std::ranges::transform(read_sources(sources, spec.file.parent_path()),
                               std::back_inserter(places), &Origin::place);
    for (const auto& [id, from] : spec.user_files()) places.push_back(from.place);
    for (const auto& constraint : spec.frameworks) {
        places.push_back(constraint.index);
        if (constraint.source)
            append(places, {constraint.source->from, constraint.source->bazel.string()});
    }
    if (spec.project) places.push_back(spec.project->folder.string());
    if (const auto& lock = spec.package_settings.lock) places.push_back(lock->path.string());
    for (const auto& index : spec.package_settings.indexes)
        places.push_back(path_of_file_url(index.url));
    auto lines = spec.user_requirements();
    if (spec.requirements) {
        append(lines, spec.requirements->options);
        for (const auto& file : spec.requirements->files) places.push_back(file.string());
    }
    for (const auto& line : lines) {
        const Strings words = split(line.text.substr(0, line.text.find('[')), " =");
        const fs::path path = spec.file.parent_path() / (words.empty() ? "" : words.back());
        if (line.name.empty() && !words.empty() && path_taken(path))
            places.push_back(path.string());
    }
    std::vector<fs::path> paths;
    for (const auto& place : places) {
        if (place.starts_with('/'))
            add_once(paths, (fs::path(place) / "").lexically_normal().parent_path());
    }
    return paths;
}

}  // namespace

Shipment shipment_of(const Spec& spec, Node document, const Lock& lock,
                     const std::map<std::string, std::string>& settings) {
    refuse_secrets(spec, k_id, k_holder);
    Shipment shipment{
        spec.name, {"name: " + yaml_quote(spec.name)}, lock, spec.file.parent_path(), {}};
    for (const auto& path : places_in(spec, document)) {
        if (!is_within(path, shipment.folder) || has_control_character(path.string())) {
            throw InputError(k_id, Position{spec.file.string()},
                             fmt::format("{} is outside this file's folder", path.string()),
                             "Move it inside, or name a URL in its place.");
        }
        shipment.inputs.push_back(path.lexically_relative(shipment.folder));
    }
    make_portable(document, shipment.folder);
    for (auto& entry : document.children) {
        if (entry.key == "name" || settings.contains(entry.key)) continue;
        std::erase_if(entry.children, [&](const Node& child) {
            return entry.key == "python" && child.key == "venv";
        });
        shipment.lines.push_back(fmt::format("{}: {}", entry.key, flow_text(entry)));
    }
    for (const auto& [key, value] : settings)
        shipment.lines.push_back(fmt::format("{}: {}", key, value));
    return shipment;
}

}  // namespace cudaprov
