#include "project/module_facts.hpp"

#include "base/python_source.hpp"
#include "os/file_contents.hpp"
#include "project/package_names.hpp"

namespace cudaprov {
namespace {

using Names = std::set<std::string, std::less<>>;

struct Signs {
    std::string module;
    Names of_old_api;
    Names of_new_api;
    Names strings;
};

const Signs& signs() {
    static const Signs k_signs = [] {
        const Node& api = package_names()["old_api"];
        Signs all{api["module"].text(), {}, {}, {}};
        for (const auto& name : api["old"].texts()) all.of_old_api.insert(name);
        for (const auto& name : api["new"].texts()) all.of_new_api.insert(name);
        for (const auto& build : package_names()["gpu_builds"].entries())
            all.strings.insert(build["sign"].text());
        return all;
    }();
    return k_signs;
}

// Takes "a.b.c" from the front.
std::string take_dotted_name(PythonTokens& tokens) {
    std::string name;
    while (!tokens.empty() && (tokens[0].is(".") || (tokens[0].kind == PythonToken::Kind::word &&
                                                     (name.empty() || name.ends_with('.'))))) {
        name += tokens[0].text;
        tokens = tokens.subspan(1);
    }
    return name;
}

class ModuleReader {
public:
    explicit ModuleReader(ModuleFacts& facts) : m_facts(facts) {}

    void take(std::size_t indent, PythonTokens tokens) {
        while (!m_blocks.empty() && m_blocks.back().indent >= indent) m_blocks.pop_back();
        Import::When when = m_blocks.empty() ? Import::When::on_import : m_blocks.back().when;
        if (const auto inner = when_in_block(tokens)) {
            when = std::max(when, *inner);
            m_blocks.push_back({indent, when});
        }
        if (tokens[0].is("import") || tokens[0].is("from")) return take_import(tokens, when);
        if (tokens.size() > 1 && tokens[0].is("print") &&
            tokens[1].kind == PythonToken::Kind::string && m_facts.python_2_line == 0)
            m_facts.python_2_line = tokens[0].line;
        // After `tf = tf.compat.v1`, the name is another module's.
        if (tokens.size() > 1 && tokens[1].is("=")) m_aliases.erase(std::string(tokens[0].text));
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const PythonToken& token = tokens[i];
            if (token.kind == PythonToken::Kind::string && signs().strings.contains(token.text))
                m_facts.strings.emplace(token.text);
            if (i + 2 < tokens.size() && tokens[i + 1].is(".") && m_aliases.contains(token.text) &&
                (i == 0 || !tokens[i - 1].is(".")))
                note_api(tokens[i + 2].text, token.line);
        }
    }

private:
    struct Block {
        std::size_t indent;
        Import::When when;
    };

    // Nothing unless the statement starts a block.
    static std::optional<Import::When> when_in_block(PythonTokens tokens) {
        if (!tokens.back().is(":")) return std::nullopt;
        if (tokens[0].is("class")) return Import::When::on_import;
        const bool is_main_guard = tokens.size() > 1 && tokens[1].is("__name__");
        return tokens[0].is("def") || tokens[0].is("async") || is_main_guard
                   ? Import::When::when_called
                   : Import::When::optionally;
    }

    void note_api(std::string_view name, int line) {
        m_facts.has_new_api = m_facts.has_new_api || signs().of_new_api.contains(name);
        if (!m_facts.old_api.empty() || !signs().of_old_api.contains(name)) return;
        m_facts.old_api = signs().module + "." + std::string(name);
        m_facts.old_api_line = line;
    }

    void take_import(PythonTokens tokens, Import::When when) {
        const int line = tokens[0].line;
        const bool is_from = tokens[0].is("from");
        tokens = tokens.subspan(1);
        const std::string from = is_from ? take_dotted_name(tokens) : "";
        if (is_from &&
            (from.empty() || from[0] == '.' || tokens.empty() || !tokens[0].is("import")))
            return;
        Strings names;
        for (tokens = tokens.subspan(is_from ? 1 : 0); !tokens.empty();) {
            const std::string name = take_dotted_name(tokens);
            if (name.empty()) {
                tokens = tokens.subspan(1);
                continue;
            }
            std::string alias = top_level_of(name);
            const bool is_renamed = tokens.size() > 1 && tokens[0].is("as");
            if (is_renamed) {
                alias = tokens[1].text;
                tokens = tokens.subspan(2);
            }
            if (!is_from && (is_renamed ? name : alias) == signs().module) m_aliases.insert(alias);
            names.push_back(name);
            const Strings path = split(from + "." + name, ".");
            if (path.size() > 1 && path[0] == signs().module) note_api(path[1], line);
        }
        if (is_from) m_facts.imports.push_back({from, names, when, line});
        for (const auto& name : is_from ? Strings() : names)
            m_facts.imports.push_back({name, {}, when, line});
    }

    ModuleFacts& m_facts;
    std::vector<Block> m_blocks;
    Names m_aliases;  // of the module that has an old API
};

std::string code_of_notebook(const std::string& text, const fs::path& path) try {
    const Node notebook = parse_json(text, path.string());
    std::string code;
    for (const auto& cell : notebook["cells"].items()) {
        if (cell["cell_type"].text() != "code") continue;
        code += join(cell["source"].texts(), "") + "\n";
    }
    return code;
} catch (const InputError&) {
    // Such a file is often only a pointer to one in large-file storage.
    return {};
}

}  // namespace

ModuleFacts read_module(const fs::path& path) {
    constexpr std::uint64_t k_largest = std::uint64_t{16} << 20;
    ModuleFacts facts;
    const auto file = file_facts(path);
    if (!file || file->size > k_largest) return facts;
    facts.modified = file->modified;
    std::string source = read_text(path);
    if (path.extension() == ".ipynb") {
        source = code_of_notebook(source, path);
        for (const auto& line : split(source, "\n")) {
            if (line.starts_with('!') || line.starts_with('%')) facts.commands.push_back(line);
        }
    }
    ModuleReader reader(facts);
    for_each_statement(
        source, [&](std::size_t indent, PythonTokens tokens) { reader.take(indent, tokens); });
    return facts;
}

}  // namespace cudaprov
