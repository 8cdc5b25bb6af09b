#include "project/line_rewriter.hpp"

#include "base/url.hpp"
#include "project/package_names.hpp"
#include "project/version_syntax.hpp"
#include "sources/package_line.hpp"

namespace cudaprov {
namespace {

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

// `pip freeze` names the folder where conda built such a package.
bool is_condas_build_folder(const RequirementParts& parts) {
    return !parts.name.empty() && parts.place.starts_with("file:") &&
           (parts.place.ends_with("/work") || contains(parts.place, "/work/")) &&
           !path_taken(path_of_file_url(parts.place));
}

}  // namespace

void LineRewriter::note(const std::string& why, const std::string& name) {
    constexpr std::size_t k_most_named = 40;
    auto list =
        std::ranges::find(m_notes_of_lists, why, [](const auto& entry) { return entry.first; });
    if (list == m_notes_of_lists.end()) list = m_notes_of_lists.insert(list, {why, {}});
    add_once(list->second, list->second.size() < k_most_named ? name : "more");
}

void LineRewriter::note_provided(const std::string& name) {
    note("Left to cudaprov, which picks the builds that suit the GPU", name);
}

std::string LineRewriter::as_place(const fs::path& path) const {
    const std::string text = real_path(path).lexically_relative(m_folder).generic_string();
    return text == "." || text == ".." || text.starts_with("../") ? text : "./" + text;
}

bool LineRewriter::goes_with_overruled_framework(const std::string& name) const {
    return std::ranges::any_of(m_choices.frameworks, [&](const auto& entry) {
        const auto id = m_manifest.find_framework(entry.first);
        return id && (has(m_manifest.framework(*id).released_with, name) ||
                      is_listed(package_names()["frameworks"][entry.first]["depends_on"], name));
    });
}

// Whether every release in a framework's range is known to fail with the line.
bool LineRewriter::is_out_of_bounds(const Requirement& line) const {
    const auto wanted = line.range();
    return wanted &&
           std::ranges::any_of(m_draft.frameworks, [&](const Draft::Framework& framework) {
               const auto range = VersionRange::parse(framework.version).value_or(VersionRange());
               const auto refuses = [&](const std::string& text) {
                   const Requirement bound = parse_requirement(text);
                   return bound.name == line.name &&
                          !bound.range().value_or(VersionRange()).intersects(*wanted);
               };
               return std::ranges::all_of(
                   m_manifest.framework(m_manifest.find_framework(framework.key).value()).builds,
                   [&](const FrameworkBuild& build) {
                       return std::ranges::none_of(
                                  build.releases,
                                  [&](const Version& one) { return range.contains(one); }) ||
                              std::ranges::any_of(build.bounds, refuses);
                   });
           });
}

bool LineRewriter::is_provided(const std::string& name) const {
    return is_listed(package_names()["provided"], name) ||
           std::ranges::any_of(m_draft.frameworks, [&](const Draft::Framework& framework) {
               return is_listed(package_names()["frameworks"][framework.key]["parts"], name);
           });
}

// An extra or another name would bring a second CUDA, or a build for the CPU.
bool LineRewriter::can_stay_beside(const ProjectLine& one,
                                   const Draft::Framework& framework) const {
    const RequirementParts& parts = one.parts;
    const auto range = VersionRange::parse(framework.version).value_or(VersionRange());
    const auto has_other_name = [&](const FrameworkBuild& build) {
        return build.package != one.line.name &&
               std::ranges::any_of(build.releases,
                                   [&](const Version& release) { return range.contains(release); });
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

std::string LineRewriter::rewritten_framework(const ProjectLine& one, const std::string& key) {
    if (const Draft::Framework* framework = m_draft.framework(key)) {
        if (framework->source == Draft::Framework::Source::option && !one.parts.versions.empty())
            note("Overruled by the framework's key", one.parts.name + one.parts.versions);
        if (!one.line.hashes.empty())
            note("Not held to their hashes, which are those of one build", one.line.name);
        return one.via != ProjectLine::Via::copy && can_stay_beside(one, *framework) ? one.line.text
                                                                                     : "";
    }
    if (!one.is_of_extra || one.line.name.ends_with("-cpu")) return one.line.text;
    note("Left out of the extra, since the code does not import them", one.line.name);
    return {};
}

std::string LineRewriter::rewritten_place(const ProjectLine& one) {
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
    if (one.via == ProjectLine::Via::project ||
        (one.via == ProjectLine::Via::requirements_file && real_path(m_project.folder) == m_folder))
        return one.line.text;
    if (is_project && line.extras.empty()) return {};
    const std::string place = as_place(line.path());
    const std::string marker = line.marker.empty() ? "" : " " + line.marker;
    if (line.is_editable || one.line.name.empty())
        return (line.is_editable ? "-e " : "") + place + line.extras + marker;
    return fmt::format("{}{} @ {}{}", one.line.name, line.extras, place, marker);
}

std::string LineRewriter::rewritten(const ProjectLine& one) {
    const std::string& name = one.line.name;
    RequirementParts parts = one.parts;
    const bool has_tag = contains(parts.versions, "+");
    if (has_tag ||
        (contains(parts.place, ".whl") && m_draft.framework(framework_named(name)) != nullptr))
        note("Freed from the one build that they named", name);
    if (const std::string key = framework_named(name); !key.empty()) {
        if (m_draft.framework(key) != nullptr && !m_choices.frameworks.contains(key))
            limit_python(one.line);
        if (std::string text = rewritten_framework(one, key); text.empty() || !has_tag) return text;
    }
    // A frozen list may have the project's own published release.
    if (name == m_project.own.name && parts.place.empty() && !m_draft.project.empty()) return {};
    if (is_provided(name)) {
        if (name != "pip") note_provided(name);
        return {};
    }
    if (name == "python" && !m_choices.leaves_usual_python)
        m_listed_python = python_range(parts.versions);
    if (const Node& meant = package_names()["misnamed"][name]; meant && parts.place.empty()) {
        note("Named for their modules, and taken as their packages", name + " as " + meant.value);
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
        build && m_draft.frameworks.empty() && !m_choices.machine.is_for_cpu &&
        m_project.code.strings.contains(build["sign"].text())) {
        parts.name = build["package"].text();
        note("Taken in their builds for the GPU, which the code can use", name);
    }
    return parts.name == one.parts.name && parts.versions == one.parts.versions ? one.line.text
                                                                                : parts.text();
}

void LineRewriter::limit_python(const Requirement& line) {
    const Version newest = newest_python_for(line);
    if (newest.empty() || (!m_newest_python.empty() && newest >= m_newest_python)) return;
    m_newest_python = newest;
    m_limit_of_python = line.text;
}

Strings LineRewriter::notes() const {
    Strings notes;
    for (const auto& [why, names] : m_notes_of_lists)
        notes.push_back(fmt::format("{}: {}.", why, join_words(names)));
    return notes;
}

}  // namespace cudaprov
