#include "base/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <array>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include "base/path.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_most_depth = 32;

// Counts what aliases multiply: values and the text in them.
std::size_t weight(const Node& node) {
    std::size_t total = 8 + node.key.size() + node.value.size();
    for (const auto& child : node.children) total += weight(child);
    return total;
}

// Windows takes names and values as UTF-16, so bytes in another encoding cannot be passed on.
void require_utf8(const Node& node) try {
    std::ignore = fs::path(node.value);
} catch (const fs::filesystem_error&) {
    node.fail("this value is not in UTF-8", "Save the file as UTF-8.", "bad-yaml");
}

class YamlTreeBuilder final : public YAML::EventHandler {
public:
    explicit YamlTreeBuilder(const std::string& file) {
        m_root.file = std::make_shared<const std::string>(file);
    }
    Node take() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add(make(Node::Kind::null, mark), anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node node = make(Node::Kind::scalar, mark);
        node.value = value;
        if (k_on_windows) require_utf8(node);
        add(std::move(node), anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Node here = make(Node::Kind::null, mark);
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end()) here.fail("an alias refers to itself", {}, "bad-yaml");
        m_expanded += weight(found->second);
        if (m_expanded > k_most_yaml_bytes) {
            here.fail("aliases expand to more than 1 MiB", "Write the values out.", "bad-yaml");
        }
        add(found->second, YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::list, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor;
        std::optional<Node> key{};
        std::map<std::string, int> key_lines{};
    };

    [[nodiscard]] Node make(Node::Kind kind, const YAML::Mark& mark) const {
        Node node;
        node.kind = kind;
        node.file = m_root.file;
        node.line = mark.line + 1;
        node.column = mark.column + 1;
        return node;
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        m_open.push_back({make(kind, mark), anchor});
        if (m_open.size() > k_most_depth) {
            m_open.back().node.fail(fmt::format("nested deeper than {} levels", k_most_depth), {},
                                    "bad-yaml");
        }
    }

    void close() {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        if (done.node.is_map()) merge_inherited(done.node);
        add(std::move(done.node), done.anchor);
    }

    // "<<: *defaults" brings in the entries that the map lacks.
    static void merge_inherited(Node& map) {
        const auto merge = std::ranges::find(map.children, "<<", &Node::key);
        if (merge == map.children.end()) return;
        const Node inherited = std::move(*merge);
        map.children.erase(merge);
        const auto parents = inherited.is_map() ? std::vector{&inherited} : inherited.one_or_more();
        for (const Node* parent : parents) {
            for (const auto& entry : parent->entries()) {
                if (std::ranges::count(map.children, entry.key, &Node::key) == 0) {
                    map.children.push_back(entry);
                }
            }
        }
    }

    void add(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) m_anchors[anchor] = node;
        if (m_open.empty()) {
            if (node && m_root) {
                node.fail("a second YAML document starts here",
                          "Remove the '---' line, or split the file.", "bad-yaml");
            }
            if (node) m_root = std::move(node);
            return;
        }
        Open& parent = m_open.back();
        if (parent.node.is_map() && !parent.key) {
            accept_key(parent, std::move(node));
            return;
        }
        if (parent.key) {
            node.key = parent.key->value;
            node.line = parent.key->line;
            node.column = parent.key->column;
            parent.key.reset();
            if (node.kind == Node::Kind::list) {
                for (auto& item : node.children) item.key = node.key;
            }
        }
        parent.node.children.push_back(std::move(node));
    }

    static void accept_key(Open& map, Node key) {
        if (!key.is_scalar()) key.fail("a key must be a word", {}, "bad-yaml");
        const auto [first, is_new] = map.key_lines.emplace(key.value, key.line);
        if (!is_new) {
            key.fail(fmt::format("'{}' is already set on line {}", key.value, first->second),
                     "Keep one of the two.", "duplicate-key");
        }
        map.key = std::move(key);
    }

    Node m_root;
    std::vector<Open> m_open;
    std::map<YAML::anchor_t, Node> m_anchors;
    std::size_t m_expanded = 0;
};

// A line with its quoted strings and its comment blanked, so that columns stay.
std::string syntax_of(std::string line) {
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        const bool starts_word = i == 0 || has(std::string_view(" \t[{,"), line[i - 1]);
        if (quote != 0) {
            if (c == quote) quote = 0;
            line[i] = 'x';
        } else if (c == '#' && starts_word) {
            line.resize(i);
        } else if ((c == '"' || c == '\'') && starts_word) {
            quote = c;
        }
    }
    return line;
}

// What word processors and input methods put in place of YAML's punctuation would otherwise be
// read, without complaint, as part of a value.
void reject_lookalikes(const std::string& text, const std::string& file) {
    struct Lookalike {
        std::string_view bytes;
        std::string_view name;
        std::string_view plain;
    };
    static constexpr std::array<Lookalike, 7> k_lookalikes{{
        {"\u201c", "a curly quote", "a straight quote (\")"},
        {"\u201d", "a curly quote", "a straight quote (\")"},
        {"\u2018", "a curly quote", "a straight quote (')"},
        {"\uff1a", "a full-width colon", "a plain colon and a space"},
        {"\uff0c", "a full-width comma", "a plain comma"},
        {"\u00a0", "a no-break space", "a plain space"},
        {"\u3000", "a full-width space", "a plain space"},
    }};
    std::istringstream lines(text);
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        line = syntax_of(line);
        const auto indent = line.find_first_not_of(" \t\r");
        if (indent != std::string::npos && line.find('\t') < indent) {
            throw InputError("bad-yaml", Position{file, number, 1},
                             "this line is indented with a tab", "YAML takes spaces only.");
        }
        if (line.starts_with("```")) {
            throw InputError("bad-yaml", Position{file, number, 1},
                             "this line is a Markdown code fence",
                             "Delete the lines that start with ```.");
        }
        for (const auto& [bytes, name, plain] : k_lookalikes) {
            if (const auto at = line.find(bytes); at != std::string::npos) {
                throw InputError(
                    "bad-yaml", Position{file, number, static_cast<int>(at) + 1},
                    fmt::format("this line has {}", name),
                    fmt::format("Type {}, or put the value in straight quotes.", plain));
            }
        }
    }
}

// The first is 0.
std::string line_of(const std::string& text, int index) {
    std::istringstream lines(text);
    std::string line;
    while (index-- >= 0) std::getline(lines, line);
    return line;
}

}  // namespace

Node parse_yaml(std::string text, const std::string& file_name) {
    if (text.size() > k_most_yaml_bytes) {
        throw InputError("bad-yaml", Position{file_name}, "the file is larger than 1 MiB");
    }
    if (has(text, '\0')) {
        throw InputError("bad-yaml", Position{file_name}, "this is not a text file",
                         "Save it as UTF-8.");
    }
    // yaml-cpp does not end a line, or a comment, at a lone carriage return.
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
    }
    reject_lookalikes(text, file_name);
    std::istringstream stream(text);
    YamlTreeBuilder builder(file_name);
    try {
        YAML::Parser parser(stream);
        // yaml-cpp reports empty documents for ever after a stray comma.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents > 8)
                throw InputError("bad-yaml", Position{file_name}, "this is not YAML");
        }
    } catch (const YAML::Exception& error) {
        const std::string line = line_of(text, error.mark.line);
        throw InputError(
            "bad-yaml", Position{file_name, error.mark.line + 1, error.mark.column + 1},
            "this is not valid YAML: " + error.msg,
            contains(line, "\"") && contains(line, "\\")
                ? k_backslash_advice
                : "Check the indentation, brackets and quotes here and on the line above. "
                  "A range needs quotes: \">=2.15\".");
    }
    return builder.take();
}

std::string yaml_quote(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') quoted += '\\';
        quoted += has_control_character({&c, 1}) ? fmt::format("\\x{:02x}", c) : std::string(1, c);
    }
    return quoted + '"';
}

}  // namespace cudaprov
