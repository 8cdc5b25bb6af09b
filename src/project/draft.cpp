#include "project/draft.hpp"

#include "base/url.hpp"
#include "project/draft_frameworks.hpp"
#include "project/package_names.hpp"
#include "resolve/dates.hpp"
#include "sources/package_line.hpp"

namespace cudaprov {
namespace {

using Via = ProjectLine::Via;

// Empty unless the line allows only releases that the newest Pythons have no wheels of.
Version newest_python_for(const Requirement& line) {
    const Node& limits = package_names()["newest_python"][line.name];
    const auto range = limits ? line.range() : std::nullopt;
    for (const auto& entry : limits.entries()) {
        if (range && !range->intersects(VersionRange(">=" + entry.key.substr(1))))
            return entry.version();
    }
    return {};
}

bool is_build_site(const std::string& text) {
    return std::ranges::any_of(package_names()["build_sites"].items(),
                               [&](const Node& site) { return contains(text, site.value); });
}

// `pip freeze` names the folder where conda built such a package.
bool is_condas_build_folder(const RequirementParts& parts) {
    return !parts.name.empty() && parts.place.starts_with("file:") &&
           (parts.place.ends_with("/work") || contains(parts.place, "/work/")) &&
           !path_taken(path_of_file_url(parts.place));
}

class Drafter {
public:
    Drafter(const Project& project, const Choices& choices, const Manifest& manifest,
            const fs::path& folder)
        : m_project(project),
          m_choices(choices),
          m_manifest(manifest),
          m_folder(folder),
          m_needs(needs_of(project, choices.machine)) {}

    Draft run() {
        choose_frameworks(m_project, m_needs, m_choices, m_manifest, m_draft);
        name_files();
        take_lines();
        take_imports();
        std::ranges::for_each(m_needs.options,
                              [this](const ProjectLine& option) { take_option(option); });
        std::ranges::for_each(m_needs.indexes,
                              [this](const PackageIndex& index) { take_index(index); });
        choose_python();
        choose_compiler();
        m_draft.gpus = m_choices.gpus;
        m_draft.overrides = m_project.own.overrides;
        if (m_choices.is_date_given || (!m_project.lock && !m_project.is_environment))
            m_draft.date = m_choices.date;
        for (const auto& name : m_project.listed.left_out)
            note("Left out, because pip has no such packages", name);
        for (const auto& [why, names] : m_notes_of_lists)
            m_draft.notes.push_back(fmt::format("{}: {}.", why, join_words(names)));
        if (m_needs.has_unused_exports)
            m_draft.notes.push_back(
                fmt::format("{} lists a whole conda environment. What the code does not import is "
                            "under `constraints`, and is "
                            "installed only if something needs it.",
                            m_project.listed.file.string()));
        append(m_draft.notes, m_project.notes);
        return std::move(m_draft);
    }

private:
    void note(const std::string& why, const std::string& name) {
        constexpr std::size_t k_most_named = 40;
        auto list =
            std::ranges::find(m_notes_of_lists, why, [](const auto& entry) { return entry.first; });
        if (list == m_notes_of_lists.end()) list = m_notes_of_lists.insert(list, {why, {}});
        add_once(list->second, list->second.size() < k_most_named ? name : "more");
    }

    void note_provided(const std::string& name) {
        note("Left to cudaprov, which picks the builds that suit the GPU", name);
    }

    [[nodiscard]] std::string relative(const fs::path& path) const {
        return (real_path(fs::absolute(path).parent_path()) / path.filename())
            .lexically_normal()
            .lexically_relative(m_folder)
            .string();
    }

    [[nodiscard]] std::string as_place(const fs::path& path) const {
        const std::string text = real_path(path).lexically_relative(m_folder).string();
        return text == "." || text == ".." || text.starts_with("../") ? text : "./" + text;
    }

    // The build would refuse a Python that the project does not allow.
    [[nodiscard]] bool allows_chosen_python() const {
        const auto required = VersionRange::parse(m_project.own.python);
        const auto chosen = VersionRange::parse(
            m_choices.machine.python.empty() ? m_choices.python : m_choices.machine.python.str());
        return !required || !chosen || required->intersects(*chosen);
    }

    void name_files() {
        if (m_project.listed.is_requirements_file)
            m_draft.requirements = relative(m_project.listed.file);
        if (m_project.lock) m_draft.lock = relative(m_project.lock->path);
        const Declaration& own = m_project.own;
        if (own.is_installable && allows_chosen_python()) {
            m_draft.project = as_place(m_project.folder) +
                              (m_needs.extra.empty() ? "" : "[" + m_needs.extra + "]");
        } else if (own.is_installable) {
            m_draft.notes.push_back(
                fmt::format("The project asks for Python {}, so it is not installed itself. Run it "
                            "from its folder.",
                            own.python));
            for (auto& one : m_needs.lines) one.via = one.via == Via::project ? Via::copy : one.via;
        }
        if (!own.is_installable && !own.name.empty() && is_folder(m_project.folder / "src"))
            m_draft.notes.push_back(
                fmt::format("{} does not say how to build the project, so it is not installed "
                            "itself. Add a [build-system] to it, and "
                            "`project: .` under `python:`.",
                            own.file.string()));
        if (const Position& old = m_project.code.python_2;
            !old.file.empty() && m_choices.python.empty())
            m_draft.notes.push_back(fmt::format(
                "{} is Python 2. If the code needs that, pass --python 2.7.", old.str()));
        if (own.is_dynamic && !m_project.lists_packages)
            m_draft.notes.push_back(fmt::format(
                "Only running {} would tell its dependencies, so the code's imports are taken.",
                own.file.string()));
    }

    [[nodiscard]] bool goes_with_overruled_framework(const std::string& name) const {
        return std::ranges::any_of(m_choices.frameworks, [&](const auto& entry) {
            const auto id = m_manifest.find_framework(entry.first);
            return id &&
                   (has(m_manifest.framework(*id).released_with, name) ||
                    is_listed(package_names()["frameworks"][entry.first]["depends_on"], name));
        });
    }

    // Whether every release in a framework's range is known to fail with the line.
    [[nodiscard]] bool is_out_of_bounds(const Requirement& line) const {
        const auto wanted = line.range();
        return wanted &&
               std::ranges::any_of(m_draft.frameworks, [&](const Draft::Framework& framework) {
                   const auto range =
                       VersionRange::parse(framework.version).value_or(VersionRange());
                   const auto refuses = [&](const std::string& text) {
                       const Requirement bound = parse_requirement(text);
                       return bound.name == line.name &&
                              !bound.range().value_or(VersionRange()).intersects(*wanted);
                   };
                   return std::ranges::all_of(
                       m_manifest.framework(m_manifest.find_framework(framework.key).value())
                           .builds,
                       [&](const FrameworkBuild& build) {
                           return std::ranges::none_of(
                                      build.releases,
                                      [&](const Version& one) { return range.contains(one); }) ||
                                  std::ranges::any_of(build.bounds, refuses);
                       });
               });
    }

    [[nodiscard]] bool is_provided(const std::string& name) const {
        return is_listed(package_names()["provided"], name) ||
               std::ranges::any_of(m_draft.frameworks, [&](const Draft::Framework& framework) {
                   return is_listed(package_names()["frameworks"][framework.key]["parts"], name);
               });
    }

    // An extra or another name would bring a second CUDA, or a build for the CPU.
    [[nodiscard]] bool can_stay_beside(const ProjectLine& one,
                                       const Draft::Framework& framework) const {
        const RequirementParts& parts = one.parts;
        const auto range = VersionRange::parse(framework.version).value_or(VersionRange());
        const auto has_other_name = [&](const FrameworkBuild& build) {
            return build.package != one.line.name &&
                   std::ranges::any_of(build.releases, [&](const Version& release) {
                       return range.contains(release);
                   });
        };
        const auto own = one.line.range();
        return framework.source != Draft::Framework::Source::option && parts.extras.empty() &&
               parts.place.empty() && one.line.hashes.empty() &&
               parts.versions.find_first_of("+abcdpr") == std::string::npos &&
               (!own || own->intersects(range)) &&
               std::ranges::none_of(
                   m_manifest.framework(m_manifest.find_framework(framework.key).value()).builds,
                   has_other_name);
    }

    // Empty for a line that is left out.
    std::string rewritten_framework(const ProjectLine& one, const std::string& key) {
        if (const Draft::Framework* framework = m_draft.framework(key)) {
            if (framework->source == Draft::Framework::Source::option &&
                !one.parts.versions.empty())
                note("Overruled by the framework's key", one.parts.name + one.parts.versions);
            if (!one.line.hashes.empty())
                note("Not held to their hashes, which are those of one build", one.line.name);
            return one.via != Via::copy && can_stay_beside(one, *framework) ? one.line.text : "";
        }
        if (!one.is_of_extra || one.line.name.ends_with("-cpu")) return one.line.text;
        note("Left out of the extra, since the code does not import them", one.line.name);
        return {};
    }

    std::string rewritten_place(const ProjectLine& one) {
        if (is_condas_build_folder(one.parts)) {
            note("Taken from the index, since their lines name folders where conda built them",
                 one.line.name);
            return one.parts.name;
        }
        const PackageLine line = read_package_line(parse_requirement(one.line.text, one.line.at),
                                                   real_path(m_project.folder));
        if (line.path().empty()) return one.line.text;
        if (!path_taken(line.path()))
            note("No such file or folder, which apply will need", line.path().string());
        const bool is_project =
            !m_draft.project.empty() && real_path(line.path()) == real_path(m_project.folder);
        if (one.via == Via::project ||
            (one.via == Via::requirements_file && real_path(m_project.folder) == m_folder))
            return one.line.text;
        if (is_project && line.extras.empty()) return {};
        const std::string place = as_place(line.path());
        const std::string marker = line.marker.empty() ? "" : " " + line.marker;
        if (line.is_editable || one.line.name.empty())
            return (line.is_editable ? "-e " : "") + place + line.extras + marker;
        return fmt::format("{}{} @ {}{}", one.line.name, line.extras, place, marker);
    }

    std::string rewritten(const ProjectLine& one) {
        const std::string& name = one.line.name;
        RequirementParts parts = one.parts;
        const bool has_tag = contains(parts.versions, "+");
        if (has_tag ||
            (contains(parts.place, ".whl") && m_draft.framework(framework_named(name)) != nullptr))
            note("Freed from the one build that they named", name);
        if (const std::string key = framework_named(name); !key.empty()) {
            if (m_draft.framework(key) != nullptr && !m_choices.frameworks.contains(key))
                limit_python(one.line);
            if (std::string text = rewritten_framework(one, key); text.empty() || !has_tag)
                return text;
        }
        // A frozen list may have the project's own published release.
        if (name == m_project.own.name && parts.place.empty() && !m_draft.project.empty())
            return {};
        if (is_provided(name)) {
            if (name != "pip") note_provided(name);
            return {};
        }
        if (name == "python" && !m_choices.leaves_usual_python)
            m_listed_python = python_range(parts.versions);
        if (const Node& meant = package_names()["misnamed"][name]; meant && parts.place.empty()) {
            note("Named for their modules, and taken as their packages",
                 name + " as " + meant.value);
            return meant.value;
        }
        if (!m_choices.machine.is_windows && is_listed(package_names()["windows_only"], name)) {
            note("Left out, because they are for Windows", name);
            return {};
        }
        if (is_listed(package_names()["not_on_index"], name)) {
            note("Left out, because pip has no such packages", name);
            return {};
        }
        if (!parts.place.empty()) return rewritten_place(one);
        parts.versions = parts.versions.substr(0, parts.versions.find('+'));
        if (const Node& later = package_names()["republished"][name + parts.versions]) {
            note("Taken in the releases that replaced them", name + parts.versions);
            parts.versions = "==" + later.value;
        }
        const Version newest = newest_python_for(parse_requirement(name + parts.versions));
        const bool is_too_old =
            m_choices.frees_old_pins && !newest.empty() && m_choices.machine.python > newest;
        if (!parts.versions.empty() && (is_too_old || goes_with_overruled_framework(name) ||
                                        (m_choices.frees_old_pins && is_out_of_bounds(one.line)))) {
            note(is_too_old ? "Freed from pins that have no wheel for this Python"
                            : "Freed from their pins, to go with the framework",
                 name);
            parts.versions.clear();
        }
        if (parts.marker.empty()) limit_python(parse_requirement(name + parts.versions));
        if (const Node& build = package_names()["gpu_builds"][name];
            build && m_draft.frameworks.empty() && !is_for_cpu() &&
            m_project.code.strings.contains(build["sign"].text())) {
            parts.name = build["package"].text();
            note("Taken in their builds for the GPU, which the code can use", name);
        }
        return parts.name == one.parts.name && parts.versions == one.parts.versions ? one.line.text
                                                                                    : parts.text();
    }

    [[nodiscard]] bool is_for_cpu() const { return m_choices.gpus && m_choices.gpus->empty(); }

    // A plan can then predict what it needs, before the project's metadata has been read.
    [[nodiscard]] bool has_say_in_stack(const std::string& name) const {
        const KnownPackage* known = m_manifest.python_packages.find(name);
        return known != nullptr && (known->is_extension || !known->builds[0].label.empty());
    }

    void take_lines() {
        Strings texts;
        std::set<std::string> ignored;
        std::map<std::string, VersionRange> of_list;
        const auto id_of = [](const Requirement& line) {
            return parse_requirement(line.text).name.empty() ? line.text : line.name;
        };
        for (const auto& one : m_needs.lines) {
            texts.push_back(rewritten(one));
            const auto range = one.line.range();
            const bool is_overruled = one.via == Via::project && range &&
                                      of_list.contains(one.line.name) &&
                                      !range->intersects(of_list.at(one.line.name));
            if (one.via != Via::project && range) of_list[one.line.name] = *range;
            if (is_overruled) {
                texts.back().clear();
                note(
                    "Taken as the list of requirements has them, and not as the project's metadata "
                    "does",
                    one.line.name);
            }
            // A setup.py that is not understood mostly reads that same list.
            const bool is_read_again =
                one.via != Via::copy ||
                (m_project.own.is_dynamic && !m_draft.project.empty() && !one.line.name.empty());
            if (is_read_again && texts.back() != one.line.text &&
                ignored.insert(id_of(one.line)).second)
                m_draft.ignored.push_back(id_of(one.line));
        }
        std::set<std::string> written;
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const auto& [line, parts, via, is_of_extra] = m_needs.lines[i];
            const bool is_written = via == Via::copy || ignored.contains(id_of(line)) ||
                                    (via == Via::project && m_draft.requirements.empty() &&
                                     has_say_in_stack(line.name));
            if (texts[i].empty() || !is_written ||
                m_draft.framework(framework_named(line.name)) != nullptr ||
                !written.insert(texts[i]).second)
                continue;
            std::string text = texts[i];
            m_draft.origins[text] = line.at;
            for (const auto& hash : text == line.text ? line.hashes : Strings())
                text += " --hash=" + hash;
            (line.is_constraint ? m_draft.constraints : m_draft.packages)
                .push_back(std::move(text));
        }
    }

    [[nodiscard]] bool needs_another_framework(const std::string& name) const {
        return std::ranges::any_of(
            package_names()["frameworks"].entries(), [&](const Node& framework) {
                return m_draft.framework(framework.key) == nullptr &&
                       (is_listed(framework["names"], name) ||
                        is_listed(framework["users"], name) ||
                        is_listed(framework["modules"], replace_all(name, "-", "_")));
            });
    }

    [[nodiscard]] bool is_for_a_framework(const std::string& name) const {
        return m_manifest.python_packages.find(name) != nullptr ||
               std::ranges::any_of(
                   package_names()["frameworks"].entries(),
                   [&](const Node& framework) { return is_listed(framework["users"], name); });
    }

    // What goes with a framework is left to the stack, since instructions list one for each CUDA.
    Requirement as_documented(const Requirement& line) {
        const auto pin = m_project.documented.find(line.name);
        const auto goes_with = [&](const Component& id) {
            return has(m_manifest.framework(id).released_with, line.name);
        };
        if (pin == m_project.documented.end() || line.text != line.name ||
            std::ranges::any_of(m_manifest.framework_components(), goes_with))
            return line;
        note("Taken at the releases that the project's instructions install",
             line.name + "==" + pin->second);
        return parse_requirement(line.name + "==" + pin->second, line.at);
    }

    void take_imports() {
        const UnlistedImports unlisted = unlisted_imports(m_project, m_needs);
        Strings unknown = unlisted.unknown;
        for (const auto& line : unlisted.packages) {
            if (m_draft.framework(framework_named(line.name)) != nullptr || is_provided(line.name))
                continue;
            if (needs_another_framework(line.name)) {
                unknown.push_back(fmt::format("{} ({})", line.name, line.at.str()));
                continue;
            }
            // An extra keeps a large package optional, though one module imports it.
            const auto optional = m_needs.optional.find(line.name);
            if (optional != m_needs.optional.end() &&
                (is_for_a_framework(line.name) || optional->second.names_a_place()))
                continue;
            const Requirement wanted =
                optional == m_needs.optional.end() ? as_documented(line) : optional->second;
            m_draft.packages.push_back(rewritten({wanted, parts_of(wanted), Via::copy}));
            if (m_project.lists_packages)
                note("Added, since the code imports them and no file requires them",
                     line.name.empty() ? m_draft.packages.back() : line.name);
        }
        for (const auto& module : unknown)
            note(
                "Imported, and not added. If no other package brings one, `cudaprov add` its "
                "package",
                module);
    }

    void take_option(const ProjectLine& option) {
        const std::string& text = option.line.text;
        const Strings words = split(text, " =\"'");
        const auto start = text.find_first_not_of(" =\"'", words[0].size());
        const std::string value =
            start == std::string::npos ? "" : split(text.substr(start), " \"'").at(0);
        if (is_build_site(text)) {
            if (option.via != Via::copy) add_once(m_draft.ignored, text);
            return note_provided(redact_credentials(value));
        }
        if (option.via != Via::copy) return;
        static const std::map<std::string, PackageIndex::Kind> k_kinds{
            {"-i", PackageIndex::Kind::in_place_of_default},
            {"--index-url", PackageIndex::Kind::in_place_of_default},
            {"--extra-index-url", PackageIndex::Kind::extra},
            {"-f", PackageIndex::Kind::flat},
            {"--find-links", PackageIndex::Kind::flat}};
        if (!k_kinds.contains(words[0]) || value.empty())
            return note("Left out, because pip's options belong in pip.conf",
                        redact_credentials(text));
        take_index({contains(value, "://") ? value
                                           : file_url(real_path(m_project.folder / value).string()),
                    k_kinds.at(words[0])});
    }

    void take_index(PackageIndex index) {
        if (is_build_site(index.url)) return note_provided(printable_url(index.url));
        const bool is_tied = !index.packages.empty();
        std::erase_if(index.packages, [&](const std::string& name) {
            return !m_needs.names.contains(name) || is_provided(name) ||
                   m_draft.framework(framework_named(name)) != nullptr;
        });
        if (!is_url(index.url)) index.url = as_place(path_of_file_url(index.url));
        if (!is_tied || !index.packages.empty()) add_once(m_draft.indexes, index);
    }

    void limit_python(const Requirement& line) {
        const Version newest = newest_python_for(line);
        if (!newest.empty() && (m_newest_python.empty() || newest < m_newest_python))
            m_newest_python = newest;
    }

    // Several files may each have given a bound.
    [[nodiscard]] std::string shortest_text(const VersionRange& range) const {
        std::vector<Version> allowed;
        for (const auto& python : m_manifest.pythons) {
            if (range.intersects(VersionRange(python.version.str())))
                allowed.push_back(python.version);
        }
        if (split(range.str(), ",").size() < 3 || allowed.empty() || contains(range.str(), "!="))
            return range.str();
        return allowed.size() == 1 ? allowed[0].str()
                                   : fmt::format(">={},<={}", allowed.back(), allowed[0]);
    }

    void choose_python() {
        VersionRange range = VersionRange::parse(m_project.own.python).value_or(VersionRange());
        const auto narrow = [&](const std::string& text) {
            const auto other = VersionRange::parse(text);
            if (!other || range.prefix() || !range.intersects(*other) ||
                other->str() == range.str())
                return;
            range = other->prefix() ? *other : range.narrowed(*other);
        };
        if (!m_choices.leaves_usual_python) narrow(m_project.usual_python);
        narrow(m_listed_python);
        if (!m_newest_python.empty() && !m_choices.frees_old_pins)
            narrow("<=" + m_newest_python.str());
        // A lock has the wheels of the Pythons of its day.
        if (m_project.lock && m_choices.date && !m_choices.is_date_given &&
            !m_choices.leaves_usual_python && !range.prefix()) {
            const Version day = python_of_the_day(m_manifest, m_choices.date->date);
            const Version least = range.first_above(Version("2")).value_or(day).series();
            if (range.intersects(VersionRange(">" + std::max(day, least).str())))
                narrow("<=" + std::max(day, least).str());
        }
        const Version& fixed = m_choices.machine.python;
        m_draft.python = !fixed.empty()              ? fixed.str()
                         : !m_choices.python.empty() ? m_choices.python
                                                     : shortest_text(range);
    }

    void choose_compiler() {
        const Position sign = sign_of_compiler(m_project.code);
        m_draft.compiler = !is_for_cpu() && (m_project.listed.compiler || !sign.file.empty());
        if (m_draft.compiler && !sign.file.empty())
            m_draft.notes.push_back(
                fmt::format("{} needs a compiler, so the stack has nvcc.", sign.str()));
    }

    const Project& m_project;
    const Choices& m_choices;
    const Manifest& m_manifest;
    const fs::path& m_folder;
    ProjectNeeds m_needs;
    std::vector<std::pair<std::string, Strings>> m_notes_of_lists;
    Draft m_draft;
    Version m_newest_python;
    std::string m_listed_python;  // as if it were a package
};

}  // namespace

Draft draft_for(const Project& project, const Choices& choices, const Manifest& manifest,
                const fs::path& folder) {
    return Drafter(project, choices, manifest, folder).run();
}

}  // namespace cudaprov
