#include "base/toml.hpp"
#include "os/file_contents.hpp"
#include "os/utf16.hpp"
#include "project/project.hpp"

namespace cudaprov {
namespace {

// The parser goes one call deeper for each bracket, and for each dot in a key.
bool is_too_deep(const std::string& text) {
    constexpr int k_deepest = 100;
    int brackets = 0;
    int dots = 0;
    return std::ranges::any_of(text, [&](char c) {
        if (c == '[' || c == '{') ++brackets;
        if (c == ']' || c == '}') brackets = std::max(brackets - 1, 0);
        dots = c == '\n' || c == ',' ? 0 : dots + (c == '.' ? 1 : 0);
        return brackets > k_deepest || dots > k_deepest;
    });
}

Node read_toml(const fs::path& file) {
    constexpr std::size_t k_largest = std::size_t{256} << 10;
    const auto bytes = try_read_file(file, k_largest + 1);
    if (!bytes) throw_errno("read", file);
    const std::string text = decode_text_file(*bytes);
    if (bytes->size() > k_largest || is_too_deep(text)) {
        throw InputError("bad-value", Position{file.string()},
                         "this is larger than 256 kB, or nested more than 100 deep",
                         "Name a requirements file with --from.");
    }
    try {
        return parse_toml(text, file.string());
    } catch (const InputError& error) {
        throw InputError(error.id(), error.what(), "Fix it, or name another file with --from.");
    }
}

// Poetry's "^1.2", "~1.2", "1.2" and "*", as pip writes them.
std::string pip_versions(const std::string& text) {
    if (text.empty() || text == "*" || contains(text, "|")) return {};
    if (is_digit(text[0])) return "==" + text;
    if ((text[0] != '^' && text[0] != '~') || text.starts_with("~="))
        return join(split(text, " "), "");
    const auto least = Version::parse(trim(text.substr(1)));
    if (!least) return ">=" + text.substr(1);
    const bool keeps_minor = least->size() > 1 && (text[0] == '~' || least->major() == 0);
    return keeps_minor ? fmt::format(">={},<{}.{}", *least, least->major(), least->minor() + 1)
                       : fmt::format(">={},<{}", *least, least->major() + 1);
}

void read_poetry(const Node& dependencies, Project& project) {
    for (const auto& entry : dependencies.entries()) {
        std::string text = entry.key;
        if (entry.is_scalar()) text += pip_versions(entry.value);
        if (entry.is_map()) {
            if (entry["optional"].boolean()) continue;
            if (entry["extras"]) text += "[" + join(entry["extras"].texts(), ",") + "]";
            text += pip_versions(entry["version"].text());
            if (entry["url"]) text += " @ " + entry["url"].text();
            if (entry["git"]) text += " @ git+" + entry["git"].text();
            for (const char* ref : {"rev", "tag", "branch"}) {
                if (entry[ref]) text += "@" + entry[ref].text();
            }
            if (entry["path"]) text = "./" + entry["path"].text();
        }
        if (entry.key == "python") {
            project.python = pip_versions(entry.text());
        } else {
            project.requirements.push_back(parse_requirement(text, entry.position()));
        }
    }
}

}  // namespace

Project read_pyproject(const fs::path& file) {
    const Node document = read_toml(file);
    Project project{file, document["project"]["requires-python"].text()};
    for (const auto& item : document["project"]["dependencies"].items())
        project.requirements.push_back(read_requirement(item));
    if (project.requirements.empty())
        read_poetry(document["tool"]["poetry"]["dependencies"], project);
    return project;
}

}  // namespace cudaprov
