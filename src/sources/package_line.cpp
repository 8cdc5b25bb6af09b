#include "sources/package_line.hpp"

#include "base/url.hpp"
#include "model/wheel_name.hpp"
#include "os/process.hpp"

namespace cudaprov {
namespace {

std::string take_extras(std::string& text) {
    const auto start = text.rfind('[');
    if (!text.ends_with(']') || start == std::string::npos) return {};
    std::string extras = text.substr(start);
    text = trim(text.substr(0, start));
    return extras;
}

// An old way to name a package: URL#egg=name[extras].
void take_egg_name(PackageLine& line) {
    const auto start = line.url.find('#');
    if (start == std::string::npos) return;
    Strings kept;
    for (auto part : split(line.url.substr(start + 1), "&")) {
        if (!part.starts_with("egg=")) {
            kept.push_back(part);
        } else if (std::string extras = take_extras(part); !extras.empty()) {
            line.extras = std::move(extras);
        }
    }
    line.url = line.url.substr(0, start) + (kept.empty() ? "" : "#" + join(kept, "&"));
}

}  // namespace

bool is_editable_option(const Requirement& option) {
    return option.value().starts_with("-e") || option.value().starts_with("--editable");
}

std::vector<Requirement> editable_options(const Spec& spec) {
    std::vector<Requirement> options;
    if (spec.requirements)
        std::ranges::copy_if(spec.requirements->options, std::back_inserter(options),
                             is_editable_option);
    return options;
}

PackageLine read_package_line(const Requirement& source, const fs::path& base) {
    PackageLine line{source, PackageLine::Kind::release, source.name};
    std::string text = source.value();
    line.is_editable = is_editable_option(source);
    if (line.is_editable) {
        text =
            trim(text.substr(text.starts_with("--") ? std::string_view("--editable").size() : 2));
        if (text.starts_with('=')) text.erase(0, 1);
        std::erase(text, '"');
        line.name.clear();
    }
    const auto at = text.find('@');
    const bool is_named =
        at != std::string::npos && text.find_first_of(":/;") > at && is_alnum(text[0]);
    const bool is_archive = package_of_file(text).has_value() && is_file(base / text);
    if (!line.is_editable && !source.names_a_place() && !is_named && !is_archive) return line;

    const auto marker =
        std::min({text.find(contains(text, "://") ? "; " : ";"), text.find(" ;"), text.size()});
    line.marker = trim(text.substr(marker));
    text = trim(text.substr(0, marker));
    if (is_named) {
        std::string name = trim(text.substr(0, at));
        line.extras = take_extras(name);
        line.name = normalise_package_name(name);
        text = trim(text.substr(at + 1));
    } else if (!contains(text, "#")) {
        line.extras = take_extras(text);
    }
    text = with_home_folder(text);
    const std::string local = text.starts_with("file:") ? path_of_file_url(text)
                              : contains(text, "://")   ? ""
                                                        : text;
    line.url = local.empty()
                   ? text
                   : file_url(((base / local).lexically_normal() / "").parent_path().string());
    take_egg_name(line);
    const std::string file = url_file_name(line.url);
    // A repository's archive is made anew on request, and is not named for its package.
    const auto package = file.ends_with(".zip") ? std::nullopt : package_of_file(file);
    const bool is_file_url = is_url(line.url) || (!line.path().empty() && !is_folder(line.path()));
    line.kind = package && is_file_url && is_digit(package->version[0]) ? PackageLine::Kind::file
                                                                        : PackageLine::Kind::tree;
    if (line.kind == PackageLine::Kind::file) line.name = package->name;
    return line;
}

fs::path PackageLine::path() const { return path_of_file_url(url); }

std::string PackageLine::text_at(const std::string& place) const {
    if (kind == Kind::release) return source.value();
    if (name.empty()) return trim(fmt::format("{}{} {}", place, extras, marker));
    return trim(fmt::format("{}{} @ {} {}", name, extras, place, marker));
}

std::string PackageLine::plain_text() const {
    if (kind != Kind::release) return name + extras + marker;
    return source.value().substr(0, source.value().find(" --"));
}

void PackageLine::require_path() const {
    if (path().empty() || path_taken(path())) return;
    const bool is_frozen = !name.empty() && contains(source.text, "file://");
    throw InputError(
        "file-missing", source.at,
        fmt::format("{} is not a package's folder or file", path().string()),
        is_frozen
            ? fmt::format("`pip freeze` writes such lines for packages that conda installed. Write "
                          "`{}` or `{}==VERSION`; `pip list --format=freeze` gives the versions.",
                          name, name)
            : "Check the path, which is relative to the env.yaml.");
}

}  // namespace cudaprov
