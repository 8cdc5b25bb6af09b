#include <re2/re2.h>

#include <sstream>

#include "base/python_source.hpp"
#include "os/file_contents.hpp"
#include "project/declaration.hpp"
#include "project/version_syntax.hpp"

namespace cudaprov {
namespace {

using Tokens = std::vector<PythonToken>;

// The parts between the separators that no bracket encloses.
std::vector<PythonTokens> split_at(PythonTokens tokens, std::string_view separator) {
    std::vector<PythonTokens> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i <= tokens.size(); ++i) {
        if (i == tokens.size() || (depth <= 0 && tokens[i].is(separator))) {
            if (i > start) parts.push_back(tokens.subspan(start, i - start));
            start = i + 1;
        } else if (tokens[i].kind == PythonToken::Kind::sign) {
            depth += contains("([{", tokens[i].text) ? 1 : contains(")]}", tokens[i].text) ? -1 : 0;
        }
    }
    return parts;
}

// What the brackets hold, when they end the tokens and start at `open`.
std::optional<PythonTokens> enclosed(PythonTokens tokens, std::size_t open,
                                     std::string_view brackets) {
    if (tokens.size() < open + 2 || tokens[open].kind != PythonToken::Kind::sign ||
        !contains(brackets, tokens[open].text))
        return std::nullopt;
    return tokens.subspan(open + 1, tokens.size() - open - 2);
}

// It follows names, lists and sums, and runs nothing. What depends on a condition is not taken.
class SetupScript {
public:
    explicit SetupScript(const fs::path& file) : m_file(file), m_source(read_text(file)) {
        for_each_statement(
            m_source, [this](std::size_t indent, PythonTokens tokens) { take(indent, tokens); });
    }

    void add_to(Declaration& declaration) {
        declaration.is_installable = declaration.is_installable || m_calls_setup;
        if (!m_calls_setup) return;
        if (const auto name = strings_of(argument("name"));
            !name.empty() && declaration.name.empty())
            declaration.name = normalise_package_name(name[0].text);
        if (const auto range = strings_of(argument("python_requires"));
            !range.empty() && declaration.python.empty())
            declaration.python = python_range(range[0].text);
        for (const auto& [name, value] : entries_of(argument("extras_require"), 0)) {
            // "name:marker" is an old way to write a marker.
            if (contains(name, ":")) continue;
            for (const auto& line : strings_of(value))
                declaration.extras[normalise_package_name(name)].push_back(
                    parse_requirement(trim(line.text), line.at));
        }
        for (const auto& link : strings_of(argument("dependency_links")))
            take_link(link, declaration);
        m_is_whole = !m_has_hidden_arguments || m_arguments.contains("install_requires");
        std::vector<Requirement> lines;
        for (const auto& text : strings_of(argument("install_requires"))) {
            for (const auto& line : split(replace_all(text.text, "\\n", "\n"), "\n")) {
                if (!line.starts_with('#'))
                    lines.push_back({line.substr(0, line.find(" #")), "", text.at});
            }
        }
        take_pip_lines(read_requirement_lines(m_file, lines), declaration);
        declaration.is_dynamic = !m_is_whole;
    }

private:
    // pip has long ignored these, and would look for that name on the index.
    static void take_link(const Requirement& link, Declaration& declaration) {
        static const RE2 k_named(R"((\w+\+\w+://[^#]+)#egg=([\w.-]+?)(?:-\d.*)?)");
        std::string place;
        std::string name;
        if (RE2::FullMatch(link.text, k_named, &place, &name))
            declaration.beside.push_back(valid_requirement(name + " @ " + place, link.at));
    }

    void take(std::size_t indent, PythonTokens tokens) {
        if (indent == 0 || tokens[0].is("def"))
            m_block_is_main =
                tokens[0].is("def") || (tokens.size() > 1 && tokens[1].is("__name__"));
        if (m_main_indent == 0 || indent == 0) m_main_indent = indent;
        const bool is_certain = indent == 0 || (m_block_is_main && indent == m_main_indent);
        if (tokens.size() > 2 && tokens[0].kind == PythonToken::Kind::word)
            take_assignment(tokens, is_certain);
        for (std::size_t i = 0; i + 1 < tokens.size() && !tokens[0].is("def"); ++i) {
            if (!tokens[i].is("setup") || !tokens[i + 1].is("(")) continue;
            m_calls_setup = true;
            for (const auto& part :
                 split_at(enclosed(tokens, i + 1, "(").value_or(PythonTokens()), ",")) {
                if (part.size() > 2 && part[1].is("="))
                    m_arguments[std::string(part[0].text)] = {part.begin() + 2, part.end()};
                if (part.size() == 3 && part[0].is("*")) take_hidden_arguments(part.subspan(2));
            }
        }
    }

    void take_hidden_arguments(PythonTokens name) {
        m_has_hidden_arguments = true;
        for (const auto& [key, value] : entries_of(name, 0))
            m_arguments[key] = {value.begin(), value.end()};
    }

    void take_assignment(PythonTokens tokens, bool is_certain) {
        const std::string name(tokens[0].text);
        const bool adds = (tokens[1].is("+") && tokens[2].is("=")) ||
                          (tokens[1].is(".") && (tokens[2].is("append") || tokens[2].is("extend")));
        if (tokens[1].is("=") && is_certain) {
            m_values[name] = {tokens.begin() + 2, tokens.end()};
        } else if ((adds || tokens[1].is("=")) && m_values.contains(name)) {
            // An unknown name in the sum marks the value as known only in part.
            Tokens& value = m_values[name];
            value.push_back({PythonToken::Kind::sign, "+", 0});
            if (is_certain) value.insert(value.end(), tokens.begin() + 3, tokens.end());
            if (!is_certain) value.push_back({PythonToken::Kind::word, "", 0});
        }
    }

    [[nodiscard]] PythonTokens argument(const std::string& name) const {
        return m_arguments.contains(name) ? PythonTokens(m_arguments.at(name)) : PythonTokens();
    }

    std::vector<std::pair<std::string, PythonTokens>> entries_of(PythonTokens tokens,
                                                                 int depth) const {
        if (tokens.size() == 1 && m_values.contains(std::string(tokens[0].text)) && depth < 8)
            return entries_of(m_values.at(std::string(tokens[0].text)), depth + 1);
        const bool is_call = !tokens.empty() && tokens[0].is("dict");
        std::vector<std::pair<std::string, PythonTokens>> entries;
        for (const auto& part : split_at(
                 enclosed(tokens, is_call ? 1 : 0, is_call ? "(" : "{").value_or(PythonTokens()),
                 ",")) {
            if (part.size() > 2 && part[1].is(is_call ? "=" : ":"))
                entries.emplace_back(part[0].text, part.subspan(2));
        }
        return entries;
    }

    std::vector<Requirement> strings_of(PythonTokens tokens) {
        std::vector<Requirement> found;
        m_steps_left = 100000;
        add_strings(tokens, 0, found);
        return found;
    }

    void add_strings(PythonTokens tokens, int depth, std::vector<Requirement>& found) {
        if (tokens.empty()) return;
        const auto is_plain = [](const PythonToken& token) {
            return token.kind == PythonToken::Kind::string && !token.is_formatted;
        };
        const auto terms = split_at(tokens, "+");
        const auto list = enclosed(tokens, 0, "[(");
        const bool is_computed =
            depth > 16 || --m_steps_left < 0 || split_at(tokens, "if").size() > 1 ||
            (list && split_at(*list, "for").size() > 1) ||
            (terms.size() > 1 &&
             std::ranges::any_of(terms, [&](PythonTokens term) { return is_plain(term[0]); }));
        if (!is_computed && std::ranges::all_of(tokens, is_plain)) {
            Requirement& line =
                found.emplace_back(Requirement{"", "", {m_file.string(), tokens[0].line}});
            for (const auto& token : tokens)
                line.text +=
                    replace_all(replace_all(std::string(token.text), "\\\"", "\""), "\\'", "'");
        } else if (!is_computed && (terms.size() > 1 || list)) {
            for (const auto& part : terms.size() > 1 ? terms : split_at(*list, ","))
                add_strings(part, depth + 1, found);
        } else if (!is_computed && tokens.size() == 1 &&
                   m_values.contains(std::string(tokens[0].text))) {
            add_strings(m_values.at(std::string(tokens[0].text)), depth + 1, found);
        } else {
            m_is_whole = false;
        }
    }

    fs::path m_file;
    std::string m_source;
    std::map<std::string, Tokens> m_values;
    std::map<std::string, Tokens> m_arguments;
    std::size_t m_main_indent = 0;
    bool m_block_is_main = false;
    bool m_calls_setup = false;
    bool m_has_hidden_arguments = false;
    bool m_is_whole = true;
    int m_steps_left = 0;
};

// The lines of each value of an INI file, by "section:key".
std::map<std::string, std::vector<Requirement>> read_settings_values(const fs::path& file) {
    std::map<std::string, std::vector<Requirement>> values;
    std::istringstream lines(read_text(file));
    std::string section;
    std::string key;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        std::string text = trim(line.substr(0, line.find(" #")));
        if (text.empty() || text[0] == '#' || text[0] == ';') continue;
        if (line[0] == '[') {
            section = text.substr(1, text.size() - 2);
            continue;
        }
        if (line[0] != ' ' && line[0] != '\t') {
            const auto sign = std::min(text.find_first_of("=:"), text.size() - 1);
            key = replace_all(trim(text.substr(0, sign)), "-", "_");
            text = trim(text.substr(sign + 1));
        }
        if (!text.empty())
            values[fmt::format("{}:{}", section, key)].push_back(
                {text, "", {file.string(), number}});
    }
    return values;
}

}  // namespace

void read_setup_script(const fs::path& file, Declaration& declaration) {
    SetupScript(file).add_to(declaration);
}

void read_setup_settings(const fs::path& file, Declaration& declaration) {
    for (auto& [key, lines] : read_settings_values(file)) {
        if (key == "metadata:name") {
            declaration.name = normalise_package_name(lines[0].text);
            declaration.is_installable =
                declaration.is_installable || is_file(file.parent_path() / "pyproject.toml");
        }
        if (key == "options:python_requires") declaration.python = python_range(lines[0].text);
        const bool is_extra = key.starts_with("options.extras_require:");
        if (key != "options:install_requires" && !is_extra) continue;
        for (auto& line : lines) {
            if (line.text.starts_with("file:"))
                line.text = "-r " + trim(line.text.substr(line.text.find(':') + 1));
        }
        const RequirementsFile read = read_requirement_lines(file, lines);
        if (is_extra) {
            declaration.extras[normalise_package_name(key.substr(key.find(':') + 1))] = read.lines;
        } else {
            take_pip_lines(read, declaration);
        }
    }
}

}  // namespace cudaprov
