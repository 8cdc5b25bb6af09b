#include "project/declaration.hpp"

#include "base/url.hpp"
#include "os/file_contents.hpp"
#include "sources/package_line.hpp"

namespace cudaprov {
namespace {

// `conda list --export` writes name=version=build, which one slip in a pip file does not look like.
bool is_conda_list(const std::vector<Requirement>& lines) {
    const auto is_condas = [](const Requirement& line) {
        const Strings parts = split(line.text, "=");
        return !contains(line.text, "==") &&
               line.text.find_first_of("<>!~;@/ ") == std::string::npos &&
               (parts.size() == 3 || (parts.size() == 2 && parts[0] == "python"));
    };
    return std::ranges::count_if(lines, is_condas) >
           std::ranges::count_if(lines,
                                 [](const Requirement& line) { return contains(line.text, "=="); });
}

}  // namespace

Requirement valid_requirement(const std::string& text, const Position& at) {
    Requirement line = parse_requirement(trim(text), at);
    require_valid(line);
    return line;
}

Requirement placed_requirement(const std::string& name, const std::string& place, bool is_editable,
                               const fs::path& base, const Position& at) {
    if (contains(place, "://") && !place.starts_with("file:"))
        return parse_requirement(name + " @ " + place, at);
    const std::string path = place.starts_with("file:") ? path_of_file_url(place) : place;
    const std::string extras = name.substr(std::min(name.find('['), name.size()));
    return {(is_editable ? "-e " : "") + real_path(base / path).string() + extras,
            normalise_package_name(name.substr(0, name.find('['))), at};
}

void take_pip_lines(const RequirementsFile& file, Declaration& declaration) {
    std::ranges::for_each(file.lines, require_valid);
    append(declaration.requirements, file.lines);
    for (const auto& option : file.options)
        (is_editable_option(option) ? declaration.requirements : declaration.options)
            .push_back(option);
}

void tie_to_index(const std::string& package, PackageIndex index, Declaration& declaration) {
    auto same = std::ranges::find_if(declaration.indexes, [&](const PackageIndex& known) {
        return known.url == index.url && !known.packages.empty();
    });
    if (index.kind == PackageIndex::Kind::in_place_of_default) return;
    if (same == declaration.indexes.end())
        same = declaration.indexes.insert(same, std::move(index));
    add_once(same->packages, normalise_package_name(package));
}

Declaration read_pip_requirements(const fs::path& file) {
    const RequirementsFile read = read_requirements_file(file, {file.string()});
    Declaration declaration{file};
    declaration.is_requirements_file = !is_conda_list(read.lines);
    if (declaration.is_requirements_file) {
        take_pip_lines(read, declaration);
    } else {
        for (const auto& line : read.lines) take_conda_line(line.text, line.at, declaration);
    }
    return declaration;
}

}  // namespace cudaprov
