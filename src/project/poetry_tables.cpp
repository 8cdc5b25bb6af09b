#include "project/tables.hpp"
#include "project/version_syntax.hpp"

namespace cudaprov {
namespace {

std::string marker_of(const Node& entry) {
    Strings parts;
    if (entry["markers"]) parts.push_back("(" + entry["markers"].text() + ")");
    if (entry["platform"])
        parts.push_back(fmt::format("sys_platform == \"{}\"", entry["platform"].text()));
    for (const auto& clause : split(from_poetry_versions(entry["python"].text()), ",")) {
        const auto start = std::min(clause.find_first_not_of("<>=!~"), clause.size());
        parts.push_back(fmt::format("python_{}version {} \"{}\"",
                                    std::ranges::count(clause, '.') > 1 ? "full_" : "",
                                    clause.substr(0, start), clause.substr(start)));
    }
    return join(parts, " and ");
}

class PoetryReader {
public:
    PoetryReader(const Node& poetry, Declaration& declaration)
        : m_poetry(poetry), m_declaration(declaration) {}

    void run(bool is_for_cpu) {
        for (const auto& source : m_poetry["source"].items()) {
            if (source["url"] && source["priority"].text() != "explicit")
                m_declaration.indexes.push_back(
                    {.url = source["url"].text(), .at = source["url"].position()});
        }
        // Beside a [project] that has them, these only add where each comes from.
        std::vector<Requirement> lines;
        read_table(m_poetry["dependencies"], lines);
        if (m_declaration.requirements.empty()) {
            m_declaration.requirements = lines;
            m_declaration.is_poetrys = !lines.empty();
        } else {
            std::ranges::copy_if(lines, std::back_inserter(m_declaration.beside),
                                 [](const Requirement& line) { return contains(line.text, "/"); });
        }
        for (const auto& extra : m_poetry["extras"].entries()) {
            for (const auto& name : extra.texts())
                std::ranges::copy_if(
                    m_optional,
                    std::back_inserter(m_declaration.extras[normalise_package_name(extra.key)]),
                    [&](const Requirement& line) {
                        return line.name == normalise_package_name(name);
                    });
        }
        if (is_for_cpu) return;
        Strings groups;
        for (const auto& group : m_poetry["group"].entries()) groups.push_back(group.key);
        read_table(m_poetry["group"][name_for_gpu(groups)]["dependencies"], m_declaration.beside);
    }

private:
    void read_table(const Node& table, std::vector<Requirement>& lines) {
        for (const auto& entry : table.entries()) {
            if (entry.key == "python") {
                m_declaration.python = python_range(from_poetry_versions(entry.text()));
            } else if (entry.is_scalar()) {
                lines.push_back(valid_requirement(entry.key + from_poetry_versions(entry.value),
                                                  entry.position()));
            } else {
                for (const auto& one : entry.is_map() ? std::vector{entry} : entry.items())
                    (one["optional"].boolean() ? m_optional : lines)
                        .push_back(line_of(entry.key, one));
            }
        }
    }

    Requirement line_of(const std::string& name, const Node& entry) {
        const Position at =
            entry.entries().empty() ? entry.position() : entry.children[0].position();
        const std::string start =
            name + (entry["extras"] ? "[" + join(entry["extras"].texts(), ",") + "]" : "");
        std::string place = entry[entry["url"] ? "url" : "path"].text();
        if (entry["git"])
            place = repository_place(entry["git"].text(),
                                     entry[entry["rev"]   ? "rev"
                                           : entry["tag"] ? "tag"
                                                          : "branch"]
                                         .text(),
                                     entry["subdirectory"].text());
        Requirement line =
            place.empty()
                ? valid_requirement(start + from_poetry_versions(entry["version"].text()), at)
                : placed_requirement(start, place, entry["develop"].boolean(),
                                     m_declaration.file.parent_path(), at);
        if (const std::string marker = marker_of(entry); !marker.empty())
            line.text += " ; " + marker;
        for (const auto& source :
             entry["optional"].boolean() ? std::vector<Node>() : m_poetry["source"].items()) {
            if (source["url"] && source["name"].text() == entry["source"].text())
                tie_to_index(name, {.url = source["url"].text(), .at = at}, m_declaration);
        }
        return line;
    }

    const Node& m_poetry;
    Declaration& m_declaration;
    std::vector<Requirement> m_optional;
};

}  // namespace

void read_poetry_tables(const Node& poetry, bool is_for_cpu, Declaration& declaration) {
    PoetryReader(poetry, declaration).run(is_for_cpu);
}

}  // namespace cudaprov
