#include "project/draft_frameworks.hpp"

#include "project/package_names.hpp"
#include "project/version_syntax.hpp"

namespace cudaprov {
namespace {

using Use = std::pair<int, int>;

// A wheel's address stands for its release. Empty when the line names none.
std::string range_of_framework_line(const RequirementParts& parts) {
    if (parts.place.empty()) return framework_range(parts.versions);
    const Strings words = split(parts.place.substr(parts.place.rfind('/') + 1), "-+%");
    return contains(parts.place, ".whl") && words.size() > 1 ? framework_range("==" + words[1])
                                                             : "";
}

std::string both_ranges(const std::string& one, const std::string& other) {
    const auto first = VersionRange::parse(one);
    const auto second = VersionRange::parse(other);
    if (!first || !second) return first ? one : other;
    // The file that comes first has the last word.
    if (!first->intersects(*second) || first->prefix() || one == other) return one;
    return second->prefix() ? other : first->narrowed(*second).str();
}

Version end_of_old_api(const Code& code, const Manifest& manifest, const std::string& key) {
    const auto id = manifest.find_framework(key);
    if (code.old_api.file.empty() || key != package_names()["old_api"]["framework"].text() || !id)
        return {};
    const auto& breaks = manifest.framework(*id).breaks_at;
    return breaks.empty() ? Version() : breaks[0];
}

class FrameworkChooser {
public:
    FrameworkChooser(const Project& project, const ProjectNeeds& needs, const Choices& choices,
                     const Manifest& manifest, Draft& draft)
        : m_project(project),
          m_needs(needs),
          m_choices(choices),
          m_manifest(manifest),
          m_draft(draft) {
        for (const auto& framework : package_names()["frameworks"].entries())
            m_most = std::max(m_most, use_of(project.code, framework.key));
        for (const auto& one : needs.lines) {
            if (const std::string key = framework_named(one.line.name); !key.empty())
                m_lines[key].push_back(&one);
        }
    }

    void run() {
        for (const auto& framework : package_names()["frameworks"].entries()) {
            if (m_manifest.find_framework(framework.key)) consider(framework);
        }
        auto& frameworks = m_draft.frameworks;
        std::ranges::stable_sort(
            frameworks, std::ranges::greater(), [&](const Draft::Framework& one) {
                return std::pair(one.source == Draft::Framework::Source::option,
                                 use_of(m_project.code, one.key));
            });
        while (m_choices.keeps_one_framework && frameworks.size() > 1 &&
               frameworks.back().source != Draft::Framework::Source::option) {
            decline(frameworks.back().key,
                    "cannot share one CUDA with " + title_of(frameworks[0].key));
            frameworks.pop_back();
        }
    }

private:
    [[nodiscard]] std::string title_of(const std::string& key) const {
        return m_manifest.find_framework(key).value().title();
    }

    void decline(const std::string& key, const std::string& why) {
        m_draft.declined.push_back(key);
        m_draft.notes.push_back(fmt::format("{} {}, so it is left to pip, and may not use the GPU.",
                                            title_of(key), why));
    }

    [[nodiscard]] std::string locked_version(const Node& framework) const {
        for (const auto& name : framework["names"].texts()) {
            if (m_needs.locked.contains(name)) return m_needs.locked.at(name);
        }
        return {};
    }

    // A project may leave its framework for the user to install, and still lock the one that it
    // tests.
    [[nodiscard]] std::string version_in_any_extra(const std::string& key) const {
        if (!m_project.lock) return {};
        const auto& packages = m_project.lock->packages;
        const auto found = std::ranges::find(
            packages, key, [](const LockedPackage& one) { return framework_named(one.name); });
        return found == packages.end() ? "" : found->version;
    }

    // Beside another framework, a build for the CPU is there to read data.
    [[nodiscard]] bool is_side_tool(const std::string& key) const {
        return m_lines.size() > 1 && m_lines.contains(key) &&
               std::ranges::all_of(m_lines.at(key), [](const ProjectLine* one) {
                   return one->line.name.ends_with("-cpu");
               });
    }

    // Where the project shows that it needs a framework which it does not list; with no file if
    // nowhere.
    [[nodiscard]] Position sign_of(const Node& framework) const {
        const Use use = use_of(m_project.code, framework.key);
        // A file or two among many convert weights from another framework.
        constexpr int k_least_share = 5;
        const bool is_used = use.first > 0
                                 ? use.first * k_least_share > m_most.first
                                 : use.second > 0 && use == m_most && !m_project.lists_packages;
        for (const auto& [module, place] : m_project.code.imports) {
            if (is_used && is_listed(framework["modules"], top_level_of(module))) return place.at;
        }
        if (m_most.first > 0) return {};
        for (const auto& one : m_needs.lines) {
            if (!one.line.is_constraint && is_listed(framework["users"], one.line.name))
                return one.line.at;
        }
        for (const auto* image : {&m_project.listed.image, &m_project.image.image}) {
            if (*image && (*image)->key == framework.key && m_lines.empty()) return (*image)->at;
        }
        return {};
    }

    void consider(const Node& framework) {
        const std::string& key = framework.key;
        if (m_choices.frameworks.contains(key))
            return keep_to_old_api(m_draft.frameworks.emplace_back(
                Draft::Framework{key,
                                 m_choices.frameworks.at(key),
                                 {"--" + key},
                                 Draft::Framework::Source::option}));
        if (is_side_tool(key)) return;
        const std::string locked = locked_version(framework);
        const auto& lines =
            m_lines.contains(key) ? m_lines.at(key) : std::vector<const ProjectLine*>();
        const auto asking = std::ranges::find(
            lines, false, [](const ProjectLine* one) { return one->line.is_constraint; });
        const bool is_listed_here = !locked.empty() || asking != lines.end();
        if (is_listed_here && m_most.first > 0 && use_of(m_project.code, key).second == 0) {
            if (lines.empty() || !std::ranges::all_of(lines, &ProjectLine::is_of_extra))
                decline(key, "is listed, and the code does not import it");
            return;
        }
        Draft::Framework wanted{key, "latest",
                                asking != lines.end() ? (*asking)->line.at
                                : is_listed_here ? Position{m_project.lock.value().path.string()}
                                                 : sign_of(framework)};
        if (wanted.at.file.empty()) return;
        for (const auto* one : lines) narrow(*one, wanted);
        if (const std::string exact =
                framework_range("==" + (locked.empty() ? version_in_any_extra(key) : locked));
            !exact.empty())
            wanted = {key, exact, {m_project.lock.value().path.string()}};
        if (wanted.version == "latest") follow_extras(wanted);
        if (wanted.version == "latest") follow_image(wanted);
        keep_to_old_api(wanted);
        m_draft.frameworks.push_back(std::move(wanted));
    }

    void narrow(const ProjectLine& one, Draft::Framework& wanted) {
        if (!marker_holds(one.parts.marker, m_choices.machine, one.line.at).has_value()) {
            m_draft.depends_on_python = true;
            return;
        }
        const std::string range = range_of_framework_line(one.parts);
        if (range.empty())
            m_draft.notes.push_back(
                fmt::format("{} names no release of {}, so a published one is taken in its place.",
                            one.line.at.str(), one.line.name));
        if (range.empty() || range == "latest") return;
        if (wanted.version == "latest") wanted.at = one.line.at;
        if (const auto earlier = VersionRange::parse(wanted.version);
            earlier && !earlier->intersects(VersionRange(range)))
            m_draft.notes.push_back(
                fmt::format("{} and {} ask for different releases of {}. The first is taken.",
                            wanted.at.str(), one.line.at.str(), title_of(wanted.key)));
        wanted.version = both_ranges(wanted.version, range);
    }

    // Empty when the Dockerfile says nothing of it.
    [[nodiscard]] std::pair<std::string, Position> range_in_image(const Declaration& file,
                                                                  const std::string& key) const {
        for (const auto& line :
             &file == &m_project.image ? file.requirements : std::vector<Requirement>()) {
            const std::string range =
                framework_named(line.name) == key ? range_of_framework_line(parts_of(line)) : "";
            if (!range.empty() && range != "latest") return {range, line.at};
        }
        if (!file.image || file.image->key != key) return {};
        const Framework& known = m_manifest.framework(m_manifest.find_framework(key).value());
        const auto range =
            VersionRange::parse(framework_range(file.image->versions)).value_or(VersionRange());
        for (const auto& release : file.image->month ? known.releases() : std::vector<Version>()) {
            if (range.contains(release) && known.release_date(release) <= file.image->month)
                return {release.str(), file.image->at};
        }
        return {range.str(), file.image->at};
    }

    void follow_extras(Draft::Framework& wanted) const {
        for (const auto& [name, lines] : m_project.own.extras) {
            for (const auto& line : lines) {
                const RequirementParts parts = parts_of(line);
                const std::string range =
                    framework_named(line.name) == wanted.key && parts.marker.empty()
                        ? range_of_framework_line(parts)
                        : "";
                if (!range.empty() && wanted.version == "latest")
                    wanted = {wanted.key, range, line.at, Draft::Framework::Source::hint};
            }
        }
    }

    // Dockerfiles are often left behind by the code.
    void follow_image(Draft::Framework& wanted) const {
        const Framework& known =
            m_manifest.framework(m_manifest.find_framework(wanted.key).value());
        for (const auto* file : {&m_project.listed, &m_project.image}) {
            const auto [text, at] = range_in_image(*file, wanted.key);
            const auto range = VersionRange::parse(text);
            const auto releases = known.releases();
            const auto release = std::ranges::find_if(
                releases, [&](const Version& one) { return range && range->contains(one); });
            if (release == releases.end()) continue;
            const auto released = known.release_date(*release);
            if (m_choices.date && released && *released + 3 * k_year < m_choices.date->date)
                continue;
            wanted = {wanted.key, text, at, Draft::Framework::Source::hint};
        }
    }

    void keep_to_old_api(Draft::Framework& wanted) {
        const Code& code = m_project.code;
        const Version end = end_of_old_api(code, m_manifest, wanted.key);
        if (end.empty()) return;
        const VersionRange range = VersionRange::parse(wanted.version).value_or(VersionRange());
        const VersionRange before("<" + end.str());
        const std::string sign =
            fmt::format("{} uses {}, which {} {} does not have", code.old_api.str(),
                        code.old_api_name, title_of(wanted.key), end);
        const bool is_option = wanted.source == Draft::Framework::Source::option;
        if (!range.intersects(before)) {
            m_draft.notes.push_back(fmt::format("{}, though {} asks for {}.", sign,
                                                is_option ? wanted.at.str() : "the project",
                                                wanted.version));
        } else if (!is_option && range.intersects(VersionRange(">=" + end.str()))) {
            wanted.version = range.narrowed(before).str();
            m_draft.notes.push_back(sign + ", so an earlier release is taken.");
        }
    }

    const Project& m_project;
    const ProjectNeeds& m_needs;
    const Choices& m_choices;
    const Manifest& m_manifest;
    Draft& m_draft;
    Use m_most;
    std::map<std::string, std::vector<const ProjectLine*>> m_lines;  // by framework
};

}  // namespace

void choose_frameworks(const Project& project, const ProjectNeeds& needs, const Choices& choices,
                       const Manifest& manifest, Draft& draft) {
    FrameworkChooser(project, needs, choices, manifest, draft).run();
}

bool leaves_old_api(const Code& code, const Manifest& manifest, const std::string& key,
                    const Version& release) {
    const Version end = end_of_old_api(code, manifest, key);
    return !end.empty() && release >= end;
}

}  // namespace cudaprov
