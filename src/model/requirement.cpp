#include "model/requirement.hpp"

#include <sstream>

#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/utf16.hpp"

namespace cudaprov {
namespace {

std::size_t name_length(std::string_view text) {
    const auto* end = std::ranges::find_if_not(
        text, [](char c) { return is_alnum(c) || c == '-' || c == '_' || c == '.'; });
    return static_cast<std::size_t>(end - text.begin());
}

// The file that a "-r FILE" or "-c FILE" line names.
std::optional<std::string> included_file(const std::string& line) {
    for (const std::string_view option : {"--requirement", "--constraint", "-r", "-c"}) {
        if (!line.starts_with(option)) continue;
        const std::string name = trim(line.substr(option.size()));
        if (!contains(name, "://")) return name.starts_with('=') ? name.substr(1) : name;
    }
    return std::nullopt;
}

void read_lines(const fs::path& path, const Position& named_by, int depth, RequirementsFile& all) {
    const auto content = try_read_file(path, std::size_t{16} << 20);
    if (!content) {
        throw InputError("file-missing", named_by, fmt::format("cannot read {}", path.string()),
                         "Name a requirements file, by a path relative to this file.");
    }
    if (depth > 8) {
        throw InputError("bad-value", named_by, "requirements files include each other in a loop");
    }
    all.files.push_back(path.lexically_normal());
    all.digest = sha256_of_text(all.digest + *content);
    std::istringstream lines(
        replace_all(replace_all(decode_text_file(*content), "\r\n", "\n"), "\r", "\n"));
    Position at{path.string()};
    for (std::string line; std::getline(lines, line);) {
        ++at.line;
        line = trim(line.substr(0, line.find(" #")));
        if (const auto included = included_file(line)) {
            read_lines(path.parent_path() / *included, at, depth + 1, all);
        } else if (line.starts_with('-')) {
            all.options.push_back({line, "", at});
        } else if (!line.empty() && line[0] != '#') {
            all.lines.push_back(parse_requirement(line, at));
        }
    }
}

}  // namespace

std::optional<VersionRange> Requirement::range() const {
    if (name.empty()) return std::nullopt;
    std::string specifier = trim(text.substr(name_length(text)));
    if (specifier.starts_with('[')) specifier.erase(0, specifier.find(']') + 1);
    // An exact pin, or one of a local build, allows that release.
    if (specifier.starts_with("===")) specifier.erase(0, 1);
    if (!contains(specifier, ";")) specifier = specifier.substr(0, specifier.find('+'));
    // pip's > and != also leave room for later patches, which a VersionRange does not.
    for (const auto& clause : split(specifier, ",")) {
        if (clause[0] == '!' || (clause[0] == '>' && !clause.starts_with(">=")))
            return std::nullopt;
    }
    return VersionRange::parse(specifier);
}

bool Requirement::allows(const std::string& version) const {
    const auto allowed = range();
    if (!allowed) return true;
    const auto build_of = [](const std::string& words) {
        return trim(words.substr(std::min(words.find('+'), words.size())));
    };
    if ((contains(text, "+") || contains(text, "===")) && build_of(text) != build_of(version))
        return false;
    const auto release = Version::parse(version.substr(0, version.find('+')));
    return !release || allowed->contains(*release);
}

std::string normalise_package_name(std::string_view name) {
    return join(split(lower(name), "-_."), "-");
}

Requirement parse_requirement(const std::string& text, Position at) {
    const std::size_t length = name_length(text);
    const bool is_named = length > 0 && is_alnum(text[0]) && !text.ends_with(".whl") &&
                          (length == text.size() || !has(std::string_view("/:+"), text[length]));
    const bool is_direct_wheel = length > 0 && trim(text.substr(length)).starts_with('@');
    return {text, is_named || is_direct_wheel ? normalise_package_name(text.substr(0, length)) : "",
            std::move(at)};
}

Requirement read_requirement(const Node& node) {
    const std::string text = trim(node.text());
    if (text.empty() || text[0] == '-' || has_control_character(text)) {
        node.fail(fmt::format("'{}' is not a package", text),
                  "Write one requirement, such as \"pandas>=1.1\". pip's options belong in a "
                  "requirements file or in pip.conf.");
    }
    if (has(std::string_view("<>=!~"), text[0])) {
        node.fail(fmt::format("'{}' names no package", text),
                  "Put a requirement that has a comma in quotes: \"numpy>=1.16,<1.19\".");
    }
    return parse_requirement(text, node.position());
}

RequirementsFile read_requirements_file(const fs::path& path, const Position& named_by) {
    RequirementsFile file{path, {}, {}};
    read_lines(path, named_by, 0, file);
    return file;
}

}  // namespace cudaprov
