#include "project/package_list.hpp"

#include "base/yaml.hpp"
#include "model/passing_on.hpp"

namespace cudaprov {
namespace {

struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
};

std::string as_item(const std::string& line) {
    const bool is_plain = !is_digit(line[0]) && std::ranges::all_of(line, [](char c) {
        return is_alnum(c) || has(std::string_view("._-=/"), c);
    });
    return is_plain && !has(Strings{"null", "true", "false", "yes", "no", "on", "off"}, lower(line))
               ? line
               : yaml_quote(line);
}

Strings packages_of(const Node& document) {
    Strings lines;
    if (!document["python"].is_map()) return lines;
    for (const Node* item : document["python"]["packages"].one_or_more())
        lines.push_back(item->text());
    return lines;
}

// All that the file says beside its packages.
std::string rest_of(Node document) {
    std::string version;
    for (auto& entry : document.children) {
        if (entry.key != "python") continue;
        version = entry.is_map() ? entry["version"].value : entry.value;
        std::erase_if(entry.children, [](const Node& child) {
            return child.key == "packages" || child.key == "version";
        });
    }
    std::erase_if(document.children, [](const Node& entry) {
        return entry.key == "python" && entry.children.empty();
    });
    return version + (document.children.empty() ? "" : flow_text(document));
}

const Node* entry_named(const Node& map, std::string_view key) {
    const auto found = std::ranges::find(map.children, key, &Node::key);
    return map.is_map() && found != map.children.end() ? &*found : nullptr;
}

// One edit of one text.
class Editor {
public:
    Editor(std::string text, const std::string& file_name)
        : m_text(std::move(text)),
          m_file_name(file_name),
          m_document(parse_yaml(m_text, file_name)),
          m_newline(contains(m_text, "\r\n") ? "\r\n" : "\n"),
          m_python(entry_named(m_document, "python")),
          m_packages(m_python == nullptr ? nullptr : entry_named(*m_python, "packages")),
          m_expected(packages_of(m_document)) {}

    [[nodiscard]] const Strings& lines() const { return m_expected; }

    void append_line(const std::string& line) {
        const std::string item = as_item(line);
        m_expected.push_back(line);
        if (m_python == nullptr) return add_python(item);
        if (m_packages == nullptr) return add_packages(item);
        const std::size_t start = value_start(*m_packages);
        if (!*m_packages) return set_value(*m_packages, "[" + item + "]");
        if (m_packages->is_scalar())
            return replace(scalar_at(start, *m_packages),
                           "[" + as_item(m_packages->value) + ", " + item + "]");
        if (m_packages->children.empty()) return insert(start + 1, item);
        const Span last = span_of(m_packages->children.size() - 1);
        const std::string before =
            m_text.substr(line_start(last.start), last.start - line_start(last.start));
        if (m_text[start] != '[') return insert(line_end(last.end), m_newline + before + item);
        // In a list with a line for each item, a comment stays with its own.
        if (!trim(before).empty() ||
            contains(m_text.substr(last.end, line_end(last.end) - last.end), "]"))
            return insert(last.end, ", " + item);
        const bool has_comma = m_text[m_text.find_first_not_of(' ', last.end)] == ',';
        insert(line_end(last.end), m_newline + before + item + (has_comma ? "," : ""));
        if (!has_comma) insert(last.end, ",");
    }

    void replace_line(std::size_t index, const std::string& line) {
        m_expected.at(index) = line;
        replace(span_of(index), as_item(line));
    }

    void remove_line(std::size_t index) {
        m_expected.erase(m_expected.begin() + static_cast<std::ptrdiff_t>(index));
        Span span = span_of(index);
        if (m_packages->is_scalar()) return replace(span, "[]");
        const auto next = std::min(m_text.find_first_not_of(' ', span.end), m_text.size());
        const auto previous = m_text.find_last_not_of(' ', span.start - 1);
        if (m_text[value_start(*m_packages)] != '[') {
            span = {previous, next};
        } else if (m_text[next] == ',') {
            span.end = m_text.find_first_not_of(' ', next + 1);
        } else if (m_text[previous] == ',') {
            span.start = previous;
        }
        replace(span, "");
        const Span line{line_start(span.start), line_end(span.start)};
        if (trim(m_text.substr(line.start, line.end - line.start)).empty())
            replace({line.start - m_newline.size(), line.end}, "");
    }

    // Reading the result back shows whether the file had a form that the edit did not foresee.
    [[nodiscard]] std::string result() const {
        try {
            const Node edited = parse_yaml(m_text, m_file_name);
            if (packages_of(edited) == m_expected && rest_of(edited) == rest_of(m_document))
                return m_text;
        } catch (const InputError&) {
            // The error below says more.
        }
        throw InputError("bad-value",
                         m_python == nullptr ? Position{m_file_name} : m_python->position(),
                         "cudaprov cannot edit the packages as this file writes them",
                         "Edit `python: {packages: [...]}` by hand, and run `cudaprov apply`.");
    }

private:
    void insert(std::size_t at, const std::string& text) { replace({at, at}, text); }
    void replace(Span span, const std::string& text) {
        m_text.replace(std::min(span.start, m_text.size()), span.end - span.start, text);
    }

    [[nodiscard]] std::size_t line_start(std::size_t at) const {
        return at == 0 ? 0 : m_text.rfind('\n', at - 1) + 1;
    }
    [[nodiscard]] std::size_t line_end(std::size_t at) const {
        return std::min(m_text.find_first_of("\r\n", at), m_text.size());
    }

    [[nodiscard]] std::size_t offset_of(const Node& node) const {
        std::size_t at = 0;
        for (int line = 1; line < node.line; ++line) at = m_text.find('\n', at) + 1;
        return std::min(at + static_cast<std::size_t>(std::max(node.column, 1) - 1), m_text.size());
    }

    [[nodiscard]] std::size_t after_colon(const Node& entry) const {
        return m_text.find(':', offset_of(entry)) + 1;
    }

    // Past any blanks and comments.
    [[nodiscard]] std::size_t content_from(std::size_t at) const {
        at = std::min(m_text.find_first_not_of(" \t\r\n", at), m_text.size());
        return m_text[at] == '#' ? content_from(line_end(at)) : at;
    }
    [[nodiscard]] std::size_t value_start(const Node& entry) const {
        return content_from(after_colon(entry));
    }

    [[nodiscard]] Span scalar_at(std::size_t start, const Node& scalar) const {
        const char quote = m_text[start];
        if (quote != '"' && quote != '\'')
            return {start, std::min(start + scalar.value.size(), m_text.size())};
        std::size_t end = start + 1;
        for (; end < m_text.size(); ++end) {
            const bool escapes =
                quote == '"' ? m_text[end] == '\\' : m_text.compare(end, 2, "''") == 0;
            if (!escapes && m_text[end] == quote) break;
            if (escapes) ++end;
        }
        return {start, std::min(end + 1, m_text.size())};
    }

    [[nodiscard]] Span span_of(std::size_t index) const {
        if (m_packages->is_scalar()) return scalar_at(value_start(*m_packages), *m_packages);
        const Node& item = m_packages->children.at(index);
        return scalar_at(offset_of(item), item);
    }

    // For an entry with no value, which may be spelt out.
    void set_value(const Node& entry, const std::string& value) {
        const std::size_t start = after_colon(entry);
        const std::size_t word = std::min(m_text.find_first_not_of(' ', start), m_text.size());
        const std::size_t length = m_text[word] == '~'                    ? 1
                                   : m_text.compare(word, 4, "null") == 0 ? 4
                                                                          : 0;
        replace({start, length == 0 ? start : word + length}, " " + value);
    }

    void add_python(const std::string& item) {
        if (const std::size_t start = content_from(0); m_text[start] == '{')
            return insert(start + 1, "python: {packages: [" + item + "]}" +
                                         (m_document.children.empty() ? "" : ", "));
        if (!m_text.empty() && !m_text.ends_with('\n')) m_text += m_newline;
        const std::string indent(static_cast<std::size_t>(m_document.children.empty()
                                                              ? 0
                                                              : m_document.children[0].column - 1),
                                 ' ');
        m_text +=
            fmt::format("{0}python:{1}{0}  packages:{1}{0}    - {2}{1}", indent, m_newline, item);
    }

    void add_packages(const std::string& item) {
        const std::string entry = "packages: [" + item + "]";
        if (!*m_python) return set_value(*m_python, "{" + entry + "}");
        const std::size_t start = value_start(*m_python);
        if (m_python->is_scalar()) {
            const Span span = scalar_at(start, *m_python);
            return replace(span, fmt::format("{{version: {}, {}}}",
                                             m_text.substr(start, span.end - start), entry));
        }
        if (m_python->children.empty()) return insert(start + 1, entry);
        const Node& last = m_python->children.back();
        // Only a scalar's end is easy to find.
        if (last && !last.is_scalar()) {
            const std::string indent(static_cast<std::size_t>(last.column - 1), ' ');
            return insert(offset_of(last),
                          entry + (m_text[start] == '{' ? ", " : m_newline + indent));
        }
        const std::size_t end = last ? scalar_at(value_start(last), last).end : after_colon(last);
        if (m_text[start] == '{') return insert(end, ", " + entry);
        insert(line_end(end),
               m_newline + std::string(static_cast<std::size_t>(last.column - 1), ' ') + entry);
    }

    std::string m_text;
    std::string m_file_name;
    Node m_document;
    std::string m_newline;
    const Node* m_python;    // null when the file has no such key
    const Node* m_packages;  // the same
    Strings m_expected;
};

// Lines with different markers are for different machines.
bool is_line_for(const std::string& line, const Requirement& package) {
    const auto marker_of = [](const std::string& text) {
        return trim(text.substr(std::min(text.find(';'), text.size())));
    };
    return trim(line) == package.text ||
           (!package.name.empty() && parse_requirement(trim(line)).name == package.name &&
            marker_of(line) == marker_of(package.text));
}

}  // namespace

std::string with_package(std::string text, const std::string& file_name,
                         const Requirement& package) {
    Editor editor(text, file_name);
    const Strings& lines = editor.lines();
    const auto same = std::ranges::find_if(
        lines, [&](const std::string& line) { return is_line_for(line, package); });
    if (same == lines.end()) {
        editor.append_line(package.text);
        return editor.result();
    }
    const std::string merged = merged_requirement(parse_requirement(trim(*same)), package);
    if (merged == trim(*same)) return text;
    editor.replace_line(static_cast<std::size_t>(same - lines.begin()), merged);
    return editor.result();
}

std::optional<std::string> without_package(std::string text, const std::string& file_name,
                                           const std::string& package) {
    Editor editor(std::move(text), file_name);
    const std::string name = parse_requirement(package).name;
    const Strings& lines = editor.lines();
    const auto same = std::ranges::find_if(lines, [&](const std::string& line) {
        return trim(line) == package ||
               (!name.empty() && parse_requirement(trim(line)).name == name);
    });
    if (same == lines.end()) return std::nullopt;
    editor.remove_line(static_cast<std::size_t>(same - lines.begin()));
    const std::string rest = editor.result();
    return without_package(rest, file_name, package).value_or(rest);
}

}  // namespace cudaprov
