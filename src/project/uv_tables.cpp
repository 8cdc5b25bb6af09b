#include "base/url.hpp"
#include "os/file_contents.hpp"
#include "os/names.hpp"
#include "project/dependency_files.hpp"
#include "project/package_names.hpp"
#include "project/tables.hpp"

namespace cudaprov {
namespace {

// The folders that a pattern such as "packages/*" names.
std::vector<fs::path> folders_matching(const fs::path& base, const std::string& pattern) {
    std::vector<fs::path> folders{base};
    for (const auto& part : split(pattern, "/")) {
        std::vector<fs::path> inner;
        for (const auto& folder : folders) {
            if (part == "." || part == "..") inner.push_back(folder / part);
            for (const auto& path : list_if_permitted(folder)) {
                if (matches_glob(part, path.filename().string()) && is_folder(path))
                    inner.push_back(path);
            }
        }
        folders = std::move(inner);
    }
    return folders;
}

class UvReader {
public:
    UvReader(const Node& uv, const MarkerEnvironment& machine, Declaration& declaration)
        : m_uv(uv),
          m_machine(machine),
          m_declaration(declaration),
          m_folder(folder_of(declaration.file)) {}

    void run() {
        read_indexes();
        for (const auto& item : m_uv["override-dependencies"].items())
            m_declaration.overrides.push_back(valid_requirement(item.text(), item.position()).text);
        for (const auto& item : m_uv["constraint-dependencies"].items())
            m_declaration.beside.emplace_back(valid_requirement(item.text(), item.position()))
                .is_constraint = true;
        for (const auto& pattern : m_uv["workspace"]["members"].texts()) {
            for (const auto& folder : folders_matching(m_folder, pattern)) {
                if (!is_file(folder / "pyproject.toml")) continue;
                Node member = read_toml(folder / "pyproject.toml");
                const std::string name = normalise_package_name(member["project"]["name"].text());
                m_members[name] = {folder, std::move(member)};
            }
        }
        auto wanted = m_declaration.requirements;
        append(wanted, m_declaration.beside);
        for (const auto& [name, lines] : m_declaration.extras) {
            if (purpose_of(name) == Purpose::gpu) append(wanted, lines);
        }
        for (const auto& line : wanted) take_source(line, m_uv, m_folder);
    }

private:
    [[nodiscard]] PackageIndex index_at(const Node& url, PackageIndex::Kind kind) const {
        const std::string& place = url.text();
        return {contains(place, "://") ? place : file_url(real_path(m_folder / place).string()),
                kind,
                {},
                url.position()};
    }

    [[nodiscard]] PackageIndex index_of(const Node& table) const {
        return index_at(table.required("url"),
                        table["format"].text() == "flat" ? PackageIndex::Kind::flat
                        : table["default"].boolean()     ? PackageIndex::Kind::in_place_of_default
                                                         : PackageIndex::Kind::extra);
    }

    void read_indexes() {
        for (const auto& table : m_uv["index"].items()) {
            if (!table["explicit"].boolean()) m_declaration.indexes.push_back(index_of(table));
        }
        for (const Node* settings : {&m_uv, &m_uv["pip"]}) {
            for (const auto& [key, kind] :
                 {std::pair("index-url", PackageIndex::Kind::in_place_of_default),
                  std::pair("extra-index-url", PackageIndex::Kind::extra),
                  std::pair("find-links", PackageIndex::Kind::flat)}) {
                for (const Node* url : (*settings)[key].one_or_more())
                    m_declaration.indexes.push_back(index_at(*url, kind));
            }
        }
    }

    // Null when the package has none here.
    [[nodiscard]] const Node* source_of(const std::string& name, const Node& uv) const {
        const auto applies = [&](const Node& source) {
            const std::string& choice = source[source["extra"] ? "extra" : "group"].text();
            return marker_holds(source["marker"].text(), m_machine, source["marker"].position()) !=
                       false &&
                   (choice.empty() || purpose_of(choice) == Purpose::gpu);
        };
        for (const auto& entry : uv["sources"].entries()) {
            if (normalise_package_name(entry.key) != name) continue;
            if (entry.is_map()) return applies(entry) ? &entry : nullptr;
            const auto found = std::ranges::find_if(entry.items(), applies);
            return found == entry.children.end() ? nullptr : &*found;
        }
        return nullptr;
    }

    void take_source(const Requirement& line, const Node& uv, const fs::path& folder) {
        const Node* found = source_of(line.name, uv);
        // A member of a workspace has the root's sources too.
        if (found == nullptr && &uv != &m_uv) return take_source(line, m_uv, m_folder);
        const RequirementParts parts = parts_of(line);
        if (found == nullptr || line.is_constraint || line.name == m_declaration.name ||
            marker_holds(parts.marker, m_machine, line.at) == false ||
            !m_taken.insert(line.name).second)
            return;
        const Node& source = *found;
        if (source["index"]) return take_index(line, source["index"], uv);
        std::string place = source[source["url"] ? "url" : "path"].text();
        if (source["git"])
            place = repository_place(source["git"].text(),
                                     source[source["rev"]   ? "rev"
                                            : source["tag"] ? "tag"
                                                            : "branch"]
                                         .text(),
                                     source["subdirectory"].text());
        const bool is_member = source["workspace"].boolean() && m_members.contains(line.name);
        if (is_member) place = fs::absolute(m_members.at(line.name).first).string();
        if (place.empty()) {
            throw InputError(
                "bad-value", line.at,
                fmt::format("[tool.uv.sources] leads to no folder, repository or index for {}",
                            line.name),
                "A member of a workspace needs its folder: run `git submodule update --init`, or "
                "run init in the workspace's root.");
        }
        m_declaration.beside.push_back(placed_requirement(parts.name + parts.extras, place,
                                                          source["editable"].boolean(is_member),
                                                          folder, line.at));
        if (!is_member) return;
        const auto& [its_folder, member] = m_members.at(line.name);
        for (const auto& item : member["project"]["dependencies"].items()) {
            Requirement needed = valid_requirement(item.text(), item.position());
            take_source(needed, member["tool"]["uv"], its_folder);
            needed.is_constraint = true;
            if (!framework_named(needed.name).empty())
                m_declaration.beside.push_back(std::move(needed));
        }
    }

    void take_index(const Requirement& line, const Node& name, const Node& uv) {
        for (const Node* tables : {&uv["index"], &m_uv["index"]}) {
            for (const auto& table : tables->items()) {
                if (table["name"].text() == name.text())
                    return tie_to_index(line.name, index_of(table), m_declaration);
            }
        }
        name.fail(fmt::format("no [[tool.uv.index]] is named '{}'", name.value),
                  "Add it, with its URL.");
    }

    const Node& m_uv;
    const MarkerEnvironment& m_machine;
    Declaration& m_declaration;
    fs::path m_folder;
    std::map<std::string, std::pair<fs::path, Node>> m_members;
    std::set<std::string> m_taken;
};

}  // namespace

void read_uv_tables(const Node& uv, const MarkerEnvironment& machine, Declaration& declaration) {
    UvReader(uv, machine, declaration).run();
}

}  // namespace cudaprov
