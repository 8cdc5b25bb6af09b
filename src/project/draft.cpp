#include "project/draft.hpp"

#include "base/url.hpp"
#include "project/draft_frameworks.hpp"
#include "project/line_rewriter.hpp"
#include "project/package_names.hpp"
#include "resolve/dates.hpp"

namespace cudaprov {
namespace {

using Via = ProjectLine::Via;

bool is_build_site(const std::string& text) {
    return std::ranges::any_of(package_names()["build_sites"].items(),
                               [&](const Node& site) { return contains(text, site.value); });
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
            m_lines.note("Left out, because pip has no such packages", name);
        append(m_draft.notes, m_lines.notes());
        if (m_needs.has_unused_exports)
            m_draft.notes.push_back(
                fmt::format("{} lists a whole conda environment. What the code does not import is "
                            "under `constraints`, and is installed only if something needs it.",
                            m_project.listed.file.string()));
        append(m_draft.notes, m_project.notes);
        return std::move(m_draft);
    }

private:
    [[nodiscard]] std::string relative(const fs::path& path) const {
        return (real_path(fs::absolute(path).parent_path()) / path.filename())
            .lexically_normal()
            .lexically_relative(m_folder)
            .generic_string();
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
            m_draft.project = m_lines.as_place(m_project.folder) +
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
                            "itself. Add a [build-system] to it, and `project: .` under `python:`.",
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
            texts.push_back(m_lines.rewritten(one));
            const auto range = one.line.range();
            const bool is_overruled = one.via == Via::project && range &&
                                      of_list.contains(one.line.name) &&
                                      !range->intersects(of_list.at(one.line.name));
            if (one.via != Via::project && range) of_list[one.line.name] = *range;
            if (is_overruled) {
                texts.back().clear();
                m_lines.note(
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
        m_lines.note("Taken at the releases that the project's instructions install",
                     line.name + "==" + pin->second);
        return parse_requirement(line.name + "==" + pin->second, line.at);
    }

    void take_imports() {
        const UnlistedImports unlisted = unlisted_imports(m_project, m_needs);
        Strings unknown = unlisted.unknown;
        for (const auto& line : unlisted.packages) {
            if (m_draft.framework(framework_named(line.name)) != nullptr ||
                m_lines.is_provided(line.name))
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
            m_draft.packages.push_back(m_lines.rewritten({wanted, parts_of(wanted), Via::copy}));
            if (m_project.lists_packages)
                m_lines.note("Added, since the code imports them and no file requires them",
                             line.name.empty() ? m_draft.packages.back() : line.name);
        }
        for (const auto& module : unknown)
            m_lines.note(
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
            return m_lines.note_provided(redact_credentials(value));
        }
        if (option.via != Via::copy) return;
        static const std::map<std::string, PackageIndex::Kind> k_kinds{
            {"-i", PackageIndex::Kind::in_place_of_default},
            {"--index-url", PackageIndex::Kind::in_place_of_default},
            {"--extra-index-url", PackageIndex::Kind::extra},
            {"-f", PackageIndex::Kind::flat},
            {"--find-links", PackageIndex::Kind::flat}};
        if (!k_kinds.contains(words[0]) || value.empty())
            return m_lines.note("Left out, because pip's options belong in pip.conf",
                                redact_credentials(text));
        take_index({contains(value, "://") ? value
                                           : file_url(real_path(m_project.folder / value).string()),
                    k_kinds.at(words[0])});
    }

    void take_index(PackageIndex index) {
        if (is_build_site(index.url)) return m_lines.note_provided(printable_url(index.url));
        const bool is_tied = !index.packages.empty();
        std::erase_if(index.packages, [&](const std::string& name) {
            return !m_needs.names.contains(name) || m_lines.is_provided(name) ||
                   m_draft.framework(framework_named(name)) != nullptr;
        });
        if (!is_url(index.url)) index.url = m_lines.as_place(path_of_file_url(index.url));
        if (!is_tied || !index.packages.empty()) add_once(m_draft.indexes, index);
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
        narrow(m_lines.listed_python());
        if (const Version& newest = m_lines.newest_python();
            !newest.empty() && !m_choices.frees_old_pins) {
            const VersionRange later(">" + newest.str());
            const bool allowed_later = range.intersects(later);
            narrow("<=" + newest.str());
            if (allowed_later && !range.intersects(later) && m_choices.python.empty())
                m_draft.why_python = fmt::format("{} has no wheel for a Python after {}",
                                                 m_lines.limit_of_python(), newest);
        }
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
        m_draft.compiler =
            !m_choices.machine.is_for_cpu && (m_project.listed.compiler || !sign.file.empty());
        if (m_draft.compiler && !sign.file.empty())
            m_draft.notes.push_back(
                fmt::format("{} needs a compiler, so the stack has nvcc.", sign.str()));
    }

    const Project& m_project;
    const Choices& m_choices;
    const Manifest& m_manifest;
    const fs::path& m_folder;
    ProjectNeeds m_needs;
    Draft m_draft;
    LineRewriter m_lines{m_project, m_choices, m_manifest, m_folder, m_draft};
};

}  // namespace

Draft draft_for(const Project& project, const Choices& choices, const Manifest& manifest,
                const fs::path& folder) {
    return Drafter(project, choices, manifest, folder).run();
}

}  // namespace cudaprov
