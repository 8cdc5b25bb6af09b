#include "project/needs.hpp"

#include "base/url.hpp"
#include "model/wheel_name.hpp"
#include "project/package_names.hpp"
#include "project/tables.hpp"
#include "sources/package_line.hpp"

namespace cudaprov {
namespace {

using Via = ProjectLine::Via;

class NeedsReader {
public:
    NeedsReader(const Project& project, const MarkerEnvironment& machine)
        : m_project(project), m_machine(machine) {}

    ProjectNeeds run() {
        const Declaration& own = m_project.own;
        const Declaration& listed = m_project.listed;
        const Via own_way = own.is_installable ? Via::project : Via::copy;
        add(without_unused_exports(listed),
            listed.is_requirements_file ? Via::requirements_file : Via::copy);
        add(listed.options, listed.is_requirements_file ? Via::requirements_file : Via::copy);
        add(listed.beside, Via::copy);
        add(own.requirements, own_way);
        add(own.options, Via::copy);
        if (!m_machine.is_for_cpu) m_needs.extra = choose_extra();
        add_extra(m_needs.extra, own_way, 0);
        for (const auto& line : own.beside) put_in_place(line);
        m_needs.indexes = own.indexes;
        append(m_needs.indexes, listed.indexes);
        if (m_project.lock) follow_lock(*m_project.lock);
        for (const auto& [name, lines] : own.extras) {
            for (const auto& line : lines) m_needs.optional.emplace(line.name, line);
        }
        return std::move(m_needs);
    }

private:
    [[nodiscard]] bool applies(const Requirement& line) const {
        return marker_holds(parts_of(line).marker, m_machine, line.at) != false;
    }

    void add(const std::vector<Requirement>& lines, Via via, bool is_of_extra = false) {
        for (const auto& line : lines) {
            const bool is_option = line.text.starts_with('-') && !line.text.starts_with("-e") &&
                                   !line.text.starts_with("--editable");
            if (is_option) {
                m_needs.options.push_back({line, {}, via});
            } else if (applies(line)) {
                ProjectLine& one =
                    m_needs.lines.emplace_back(ProjectLine{line, parts_of(line), via, is_of_extra});
                if (const std::string file = url_file_name("file:///" + one.parts.place);
                    line.name.empty() && file.ends_with(".whl"))
                    one.line.name = package_of_file(file).value_or(Package()).name;
                if (!line.is_constraint) m_needs.names.insert(one.line.name);
            }
        }
    }

    // An export lists all that conda installed, under names and versions that pip often lacks.
    std::vector<Requirement> without_unused_exports(const Declaration& listed) {
        constexpr std::size_t k_least_in_export = 20;
        auto lines = listed.requirements;
        if (listed.exported.size() < k_least_in_export || m_project.code.file_count == 0)
            return lines;
        std::set<std::string> used;
        for (const auto& module : m_project.all_imports) {
            used.insert(normalise_package_name(top_level_of(module)));
            for (const auto& text : packages_for_import(module))
                used.insert(parse_requirement(text).name);
        }
        const auto is_mistaken = [](const Requirement& line) {
            return is_listed(package_names()["conda"]["mistaken_for_pips"], line.name);
        };
        std::erase_if(lines, [&](const Requirement& line) {
            return is_mistaken(line) && !used.contains(line.name);
        });
        for (auto& line : lines) {
            if (is_mistaken(line)) line.text = line.name;
            if (!listed.exported.contains(line.name) || used.contains(line.name)) continue;
            line.is_constraint = true;
            m_needs.has_unused_exports = true;
        }
        return lines;
    }

    // A line with a place stands for the bare name that the project's metadata has.
    void put_in_place(const Requirement& line) {
        if (contains(line.text, "/"))
            std::erase_if(m_needs.lines, [&](const ProjectLine& one) {
                return one.line.name == line.name && one.via == Via::copy;
            });
        add({line}, Via::copy);
    }

    [[nodiscard]] std::string choose_extra() const {
        Strings names;
        for (const auto& [name, lines] : m_project.own.extras) names.push_back(name);
        if (std::string name = name_for_gpu(names); !name.empty()) return name;
        for (const auto& framework : package_names()["frameworks"].entries()) {
            const auto is_its = [&](const std::string& name) {
                return is_listed(framework["names"], name);
            };
            const auto named = std::ranges::find_if(names, is_its);
            if (named != names.end() && use_of(m_project.code, framework.key).second > 0 &&
                std::ranges::none_of(m_needs.names, is_its))
                return *named;
        }
        return {};
    }

    void add_extra(const std::string& name, Via via, int depth) {
        if (!m_project.own.extras.contains(name) || depth > 8) return;
        for (const auto& line : m_project.own.extras.at(name)) {
            if (line.name != m_project.own.name) {
                require_valid(line);
                add({line}, via, true);
                continue;
            }
            for (const auto& other : line.extras()) add_extra(other, via, depth + 1);
        }
    }

    void follow_lock(const ProjectLock& lock) {
        std::multimap<std::string, const LockedPackage*> by_name;
        for (const auto& package : lock.packages) {
            const bool holds =
                marker_holds(package.marker, m_machine, {lock.path.string()}) != false;
            if (holds || (!lock.is_flat && contains(package.marker, "extra")))
                by_name.emplace(package.name, &package);
        }
        std::vector<Requirement> pending;
        pending.reserve(m_needs.lines.size());
        for (const auto& one : m_needs.lines) pending.push_back(one.line);
        const bool is_the_list = pending.empty();
        for (const auto& [name, package] : by_name) {
            if (!lock.is_flat && !is_the_list) break;
            const Requirement line = parse_requirement(name, {lock.path.string()});
            if (is_the_list && package->place.empty() && !m_needs.names.contains(name))
                add({line}, Via::copy);
            pending.push_back(line);
        }
        std::set<std::pair<const LockedPackage*, std::string>> seen;
        while (!pending.empty()) {
            const Requirement line = std::move(pending.back());
            pending.pop_back();
            if (line.is_constraint || !applies(line)) continue;
            Strings extras = line.extras();
            extras.emplace_back();
            for (auto [entry, end] = by_name.equal_range(line.name); entry != end; ++entry) {
                const LockedPackage& package = *entry->second;
                for (const auto& extra : extras) {
                    if (!seen.emplace(&package, extra).second) continue;
                    if (extra.empty()) take_locked(lock, package);
                    for (const auto& text :
                         package.needs.contains(extra) ? package.needs.at(extra) : Strings())
                        pending.push_back(parse_requirement(text, {lock.path.string()}));
                }
            }
        }
    }

    void take_locked(const ProjectLock& lock, const LockedPackage& package) {
        const Position at{lock.path.string()};
        std::string& version = m_needs.locked[package.name];
        if (release_of(version) <= release_of(package.version)) version = package.version;
        m_needs.names.insert(package.name);
        if (!package.place.empty() && package.name != m_project.own.name) {
            const auto same = std::ranges::find(
                m_needs.lines, package.name, [](const ProjectLine& one) { return one.line.name; });
            const std::string extras = same == m_needs.lines.end() ? "" : same->parts.extras;
            put_in_place(placed_requirement(package.name + extras, package.place,
                                            package.is_editable, lock.path.parent_path(), at));
        }
        const auto is_known = [&](const PackageIndex& index) {
            return index.url == package.index &&
                   (index.packages.empty() || has(index.packages, package.name));
        };
        // One version for each of several indexes is a choice of builds, which the project's own
        // file makes.
        if (!package.index.empty() && contains(package.index, "://") &&
            std::ranges::none_of(m_needs.indexes, is_known) &&
            std::ranges::count(lock.packages, package.name, &LockedPackage::name) == 1)
            m_needs.indexes.push_back(
                {package.index, PackageIndex::Kind::extra, {package.name}, at});
    }

    const Project& m_project;
    const MarkerEnvironment& m_machine;
    ProjectNeeds m_needs;
};

// Many a package is named for its module, with something before or after.
bool seems_listed(const std::string& module, const std::set<std::string>& names) {
    const std::string own = normalise_package_name(module);
    return std::ranges::any_of(names, [&](const std::string& name) {
        return name == own || name == "py" + own || name.starts_with(own + "-") ||
               name.ends_with("-" + own) || replace_all(name, "-", "") == replace_all(own, "-", "");
    });
}

// Adds the repository's copies of packages. A project keeps one because it has changed it.
class CopyAdder {
public:
    CopyAdder(const Project& project, const std::set<std::string>& listed,
              std::vector<Requirement>& packages)
        : m_project(project), m_listed(listed), m_packages(packages) {}

    // Whether that module has a copy which no file lists.
    bool add(const std::string& module, const Position& at) {
        const auto copy = m_project.subprojects.find(top_level_of(module));
        if (copy == m_project.subprojects.end() || seems_listed(copy->first, m_listed))
            return false;
        const fs::path folder = real_path(copy->second);
        if (m_taken.insert(folder).second) {
            m_packages.push_back({"-e " + folder.string(), "", at});
            add_imports_of(folder);
        }
        return true;
    }

    void follow(const std::vector<ProjectLine>& lines) {
        std::set<fs::path> copies;
        for (const auto& [module, folder] : m_project.subprojects) copies.insert(real_path(folder));
        for (const auto& one : lines) {
            if (copies.empty() || one.parts.place.empty()) continue;
            const fs::path path = read_package_line(parse_requirement(one.line.text, one.line.at),
                                                    real_path(m_project.folder))
                                      .path();
            if (!path.empty() && copies.contains(real_path(path))) m_taken.insert(real_path(path));
        }
        for (const auto& folder : std::vector(m_taken.begin(), m_taken.end()))
            add_imports_of(folder);
    }

private:
    // The copies in one repository were changed together, so even an optional import brings one.
    void add_imports_of(const fs::path& folder) {
        for (const auto& [module, use] : m_project.code_of(folder).imports) add(module, use.at);
    }

    const Project& m_project;
    const std::set<std::string>& m_listed;
    std::vector<Requirement>& m_packages;
    std::set<fs::path> m_taken;
};

}  // namespace

ProjectNeeds needs_of(const Project& project, const MarkerEnvironment& machine) {
    return NeedsReader(project, machine).run();
}

UnlistedImports unlisted_imports(const Project& project, const ProjectNeeds& needs) {
    UnlistedImports found;
    std::set<std::string> seen;
    std::set<std::string> known = needs.names;
    known.insert(project.own.name);
    for (const auto& entry : package_names()["misnamed"].entries()) {
        if (needs.names.contains(entry.key)) known.insert(entry.value);
    }
    // A repository's line may name its package only in its address.
    for (const auto& one : needs.lines) {
        for (const auto& word : one.line.name.empty() ? split(one.line.text, "/@#=. ") : Strings())
            known.insert(normalise_package_name(word));
    }
    const auto want = [&](const Strings& texts, const Position& at) {
        const auto is_known = [&](const std::string& text) {
            return known.contains(parse_requirement(text).name);
        };
        if (std::ranges::any_of(texts, is_known)) return;
        const auto in_extra = std::ranges::find_if(
            texts, [&](const std::string& text) { return needs.optional.contains(text); });
        const Requirement line =
            parse_requirement(in_extra == texts.end() ? texts[0] : *in_extra, at);
        const auto earlier = std::ranges::find(found.packages, line.name, &Requirement::name);
        if (earlier == found.packages.end()) return found.packages.push_back(line);
        if (line.text != line.name) *earlier = line;
    };
    CopyAdder copies(project, known, found.packages);
    copies.follow(needs.lines);
    for (const auto& [module, use] : project.code.imports) {
        if (project.lists_packages ? !use.is_in_main_code : use.when == Import::When::optionally)
            continue;
        const std::string top = top_level_of(module);
        if (copies.add(module, use.at)) continue;
        Strings modules{module};
        for (const auto& [name, at] : use.names)
            modules.push_back(fmt::format("{}.{}", module, name));
        bool is_well_known = false;
        for (const auto& one : modules) {
            for (const auto& text : also_needed_by(one)) want({text}, use.at);
            const Strings packages = packages_for_import(one);
            if (!packages.empty()) want(packages, use.at);
            is_well_known = is_well_known || !packages.empty();
        }
        if (!is_well_known && !seems_listed(top, known) &&
            !needs.optional.contains(normalise_package_name(top)) && seen.insert(top).second)
            found.unknown.push_back(fmt::format("{} ({})", top, use.at.str()));
    }
    return found;
}

Position sign_of_compiler(const Code& code) {
    if (!code.cuda_source.file.empty()) return code.cuda_source;
    for (const auto& [module, use] : code.imports) {
        if (module.ends_with(".cpp_extension") || use.names.contains("cpp_extension"))
            return use.at;
    }
    return {};
}

}  // namespace cudaprov
