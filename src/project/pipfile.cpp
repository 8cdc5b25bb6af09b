#include "os/file_contents.hpp"
#include "project/declaration.hpp"
#include "project/version_syntax.hpp"

namespace cudaprov {
namespace {

std::string pipenv_versions(const std::string& text) {
    return text == "*" ? "" : (!text.empty() && is_digit(text[0]) ? "==" : "") + text;
}

Requirement pipfile_line(const Node& entry, const fs::path& folder) {
    if (!entry.is_map())
        return valid_requirement(entry.key + pipenv_versions(entry.text()), entry.position());
    const Position at = entry.children.empty() ? entry.position() : entry.children[0].position();
    const std::string start =
        entry.key + (entry["extras"] ? "[" + join(entry["extras"].texts(), ",") + "]" : "");
    const std::string place = entry["git"]
                                  ? repository_place(entry["git"].text(), entry["ref"].text(),
                                                     entry["subdirectory"].text())
                                  : entry[entry["file"] ? "file" : "path"].text();
    Requirement line =
        place.empty() ? valid_requirement(start + pipenv_versions(entry["version"].text()), at)
                      : placed_requirement(start, place, entry["editable"].boolean(), folder, at);
    Strings markers;
    if (entry["markers"]) markers.push_back("(" + entry["markers"].text() + ")");
    for (const char* key :
         {"os_name", "platform_machine", "platform_system", "python_version", "sys_platform"}) {
        if (entry[key]) markers.push_back(fmt::format("{} {}", key, entry[key].text()));
    }
    if (!markers.empty()) line.text += " ; " + join(markers, " and ");
    return line;
}

}  // namespace

Declaration read_pipfile(const fs::path& file) {
    const Node document = read_toml(file);
    Declaration declaration{file};
    const Node& python = document["requires"];
    if (const Node& version =
            python[python["python_version"] ? "python_version" : "python_full_version"])
        declaration.usual_python = python_range("==" + version.text());
    const auto& sources = document["source"].items();
    for (const auto& entry : document["packages"].entries()) {
        declaration.requirements.push_back(pipfile_line(entry, file.parent_path()));
        for (const auto& source : sources) {
            if (entry.is_map() && &source != sources.data() &&
                source["name"].text() == entry["index"].text() && source["name"].text() != "pypi")
                tie_to_index(entry.key,
                             {.url = source["url"].text(), .at = source["url"].position()},
                             declaration);
        }
    }
    // The first source serves all that names no other, and pipenv calls the public one "pypi".
    if (!sources.empty() && sources[0]["name"].text() != "pypi")
        declaration.indexes.push_back({sources[0]["url"].text(),
                                       PackageIndex::Kind::in_place_of_default,
                                       {},
                                       sources[0]["url"].position()});
    return declaration;
}

}  // namespace cudaprov
