#include "model/requirement.hpp"

#include <sstream>

#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/process.hpp"
#include "os/utf16.hpp"

namespace cudaprov {
namespace {

std::size_t name_length(std::string_view text) {
    const auto* end = std::ranges::find_if_not(
        text, [](char c) { return is_alnum(c) || c == '-' || c == '_' || c == '.'; });
    return static_cast<std::size_t>(end - text.begin());
}

// What follows the name: the extras without their brackets, and the rest.
std::pair<std::string, std::string> split_after_name(const std::string& text) {
    const std::string rest = trim(text.substr(name_length(text)));
    const auto end = rest.find(']');
    if (!rest.starts_with('[') || end == std::string::npos) return {"", rest};
    return {rest.substr(1, end - 1), trim(rest.substr(end + 1))};
}

// The file that a "-r FILE" or "-c FILE" line names.
std::optional<std::string> included_file(const std::string& line) {
    for (const std::string_view option : {"--requirement", "--constraint", "-r", "-c"}) {
        if (!line.starts_with(option)) continue;
        std::string name = trim(line.substr(option.size()));
        if (contains(name, "://")) continue;
        if (name.starts_with('=')) name.erase(0, 1);
        // pip splits an option as a shell would.
        if (name.size() > 1 && has(std::string_view("\"'"), name[0]) && name.back() == name[0])
            return name.substr(1, name.size() - 2);
        return replace_all(name, "\\ ", " ");
    }
    return std::nullopt;
}

// As pip does, this leaves a variable that is not set as it is.
std::string expand_variables(std::string line) {
    for (auto start = line.find("${"); start != std::string::npos;
         start = line.find("${", start + 1)) {
        const auto length = line.find('}', start) - start;
        const std::string name = line.substr(start + 2, length - 2);
        const bool is_name = std::ranges::all_of(
            name, [](char c) { return is_digit(c) || c == '_' || (c >= 'A' && c <= 'Z'); });
        const std::string value = is_name ? variable(name.c_str()) : "";
        if (value.empty() || length > line.size()) continue;
        line.replace(start, length + 1, value);
        start += value.size() - 1;
    }
    return line;
}

// Takes the --hash options out of the line.
Strings take_hashes(std::string& line) {
    constexpr std::string_view k_option = " --hash";
    Strings hashes;
    for (auto at = line.find(k_option); at != std::string::npos; at = line.find(k_option)) {
        const auto start =
            std::min(line.find_first_not_of("= ", at + k_option.size()), line.size());
        const auto end = std::min(line.find(' ', start), line.size());
        hashes.push_back(lower(line.substr(start, end - start)));
        line.erase(at, end - at);
    }
    line = trim(line);
    return hashes;
}

// One line, with those that a backslash continues it on, and with no comment.
std::optional<std::string> next_line(std::istream& lines, int& number) {
    std::string whole;
    std::string line;
    if (!std::getline(lines, line)) return std::nullopt;
    do {
        ++number;
        const bool goes_on = line.ends_with('\\') && !trim(line).starts_with('#');
        whole += trim(line).starts_with('#') ? "" : line.substr(0, line.size() - (goes_on ? 1 : 0));
        if (!goes_on) break;
    } while (std::getline(lines, line));
    std::ranges::replace(whole, '\t', ' ');
    return trim(whole.substr(0, whole.find(" #")));
}

Requirement read_line(std::string line, const Position& at) {
    if (line.starts_with("<<<<<<<")) {
        throw InputError("bad-value", at, "this is the marker of a merge conflict",
                         "Keep one side of the conflict, and delete the markers.");
    }
    Strings hashes = take_hashes(line);
    const std::string value = expand_variables(line);
    Requirement read =
        value.starts_with('-') ? Requirement{line, "", at} : parse_requirement(value, at);
    read.text = line;
    read.hashes = std::move(hashes);
    if (contains(line, "${")) read.expanded = value;
    return read;
}

void read_lines(const fs::path& path, const Position& named_by, int depth, bool are_constraints,
                RequirementsFile& all);

void take_line(Requirement line, const fs::path& path, int depth, RequirementsFile& all) {
    if (const auto included = included_file(line.value())) {
        const bool constrains = line.value().starts_with("-c") || line.value().starts_with("--c");
        read_lines(path.parent_path() / *included, line.at, depth + 1, constrains, all);
    } else {
        (line.value().starts_with('-') ? all.options : all.lines).push_back(std::move(line));
    }
}

void read_lines(const fs::path& path, const Position& named_by, int depth, bool are_constraints,
                RequirementsFile& all) {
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
    for (int number = 0;;) {
        const Position at{path.string(), number + 1};
        const auto text = next_line(lines, number);
        if (!text) return;
        if (text->empty()) continue;
        Requirement line = read_line(*text, at);
        line.is_constraint = are_constraints;
        take_line(std::move(line), path, depth, all);
    }
}

}  // namespace

Strings Requirement::extras() const {
    Strings names = split(split_after_name(value()).first, ", ");
    for (auto& extra : names) extra = normalise_package_name(extra);
    return names;
}

std::optional<VersionRange> Requirement::range() const {
    if (name.empty()) return std::nullopt;
    std::string specifier = split_after_name(value()).second;
    // An exact pin, or one of a local build, allows that release.
    if (specifier.starts_with("===")) specifier.erase(0, 1);
    if (!contains(specifier, ";")) specifier = specifier.substr(0, specifier.find('+'));
    // pip's > and != also leave room for later patches, which a VersionRange does not.
    Strings clauses = split(specifier, ",");
    for (auto& clause : clauses) {
        if (clause[0] == '!' || (clause[0] == '>' && !clause.starts_with(">=")))
            return std::nullopt;
        clause = with_exact_bound(clause);
    }
    return VersionRange::parse(join(clauses, ","));
}

bool Requirement::allows(const std::string& version) const {
    const auto allowed = range();
    if (!allowed) return true;
    const auto build_of = [](const std::string& words) {
        return trim(words.substr(std::min(words.find('+'), words.size())));
    };
    if ((contains(value(), "+") || contains(value(), "===")) &&
        build_of(value()) != build_of(version))
        return false;
    const auto release = Version::parse(version.substr(0, version.find('+')));
    return !release || allowed->contains(*release);
}

std::string with_exact_bound(std::string clause) {
    const bool is_prefix_here = clause.starts_with("==") || clause.starts_with("!=") ||
                                clause.starts_with("<=") ||
                                (clause.starts_with('>') && !clause.starts_with(">="));
    while (is_prefix_here && is_digit(clause.back()) && std::ranges::count(clause, '.') < 2)
        clause += ".0";
    return clause;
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

std::string merged_requirement(const Requirement& earlier, const Requirement& line) {
    const auto [old_extras, old_rest] = split_after_name(earlier.text);
    const auto [new_extras, new_rest] = split_after_name(line.text);
    Strings extras = split(old_extras, ", ");
    for (const auto& extra : split(new_extras, ", ")) add_once(extras, extra);
    const bool keeps_versions = new_rest.empty() || new_rest.starts_with(';');
    if (line.name.empty() || (!keeps_versions && join(extras, ",") == new_extras)) return line.text;
    if (keeps_versions && extras == split(old_extras, ", ")) return earlier.text;
    const std::string& rest = keeps_versions ? old_rest : new_rest;
    return fmt::format("{}[{}]{}{}", line.text.substr(0, name_length(line.text)), join(extras, ","),
                       rest.starts_with('@') ? " " : "", rest);
}

Requirement read_requirement(const Node& node) {
    std::string text = trim(node.text());
    Strings hashes = take_hashes(text);
    if (text.empty() || (text[0] == '-' && !text.starts_with("-e ")) ||
        has_control_character(text)) {
        node.fail(fmt::format("'{}' is not a package", text),
                  "Write one requirement, such as \"pandas>=1.1\". pip's options belong in a "
                  "requirements file or in pip.conf.");
    }
    if (has(std::string_view("<>=!~"), text[0])) {
        node.fail(fmt::format("'{}' names no package", text),
                  "Put a requirement that has a comma in quotes: \"numpy>=1.16,<1.19\".");
    }
    Requirement read = parse_requirement(text, node.position());
    read.hashes = std::move(hashes);
    return read;
}

RequirementsFile read_requirement_lines(const fs::path& path,
                                        const std::vector<Requirement>& lines) {
    RequirementsFile file{path, {}, {}};
    for (const auto& line : lines) take_line(read_line(line.text, line.at), path, 0, file);
    return file;
}

RequirementsFile read_requirements_file(const fs::path& path, const Position& named_by) {
    RequirementsFile file{path, {}, {}};
    read_lines(path, named_by, 0, false, file);
    return file;
}

std::string RequirementsFile::digest_of_variables() const {
    std::string values;
    for (const auto* list : {&lines, &options}) {
        for (const auto& line : *list) {
            if (!line.expanded.empty()) values += redact_credentials(line.expanded) + "\n";
        }
    }
    return values.empty() ? "" : sha256_of_text(values);
}

}  // namespace cudaprov
