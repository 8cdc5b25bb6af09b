#include "engine/init_search.hpp"

#include "base/yaml.hpp"
#include "engine/locate.hpp"
#include "engine/target.hpp"
#include "host/tools.hpp"
#include "model/site_config.hpp"
#include "model/spec_reader.hpp"
#include "resolve/dates.hpp"
#include "resolve/resolver.hpp"
#include "sources/extension_source.hpp"
#include "sources/mirrors.hpp"

namespace cudaprov {
namespace {

// What may give way, the least costly first. The pins do so only under --move-pins.
enum Concession : std::uint8_t {
    usual_python = 1,
    hinted_release = 2,
    pinned_framework = 4,
    pinned_packages = 8,
    second_framework = 16,
    all_concessions = 31,
};

// So that an error names the line that asked, not one of a file that has not been written.
void check_version(const std::string& key, const std::string& version, const Position& at,
                   const Manifest& manifest) {
    Node line = option_as_document(key, version);
    line.children[0].file = std::make_shared<const std::string>(at.str());
    const Spec spec = read_spec(line, "env.yaml", manifest);
    if (spec.frameworks.empty() && !spec.python.is_wanted())
        throw InputError("usage", fmt::format("--{} needs a version", key));
}

void note_departures(const Project& project, const Draft& first, const Choices& choices,
                     SettledDraft& settled) {
    Strings& notes = settled.draft.notes;
    for (const auto& framework : first.frameworks) {
        const FrameworkComponent* chosen =
            settled.stack.framework(Component::from_key(framework.key));
        const auto range = VersionRange::parse(framework.version);
        if (chosen != nullptr && range && !range->contains(chosen->version))
            notes.insert(notes.begin(),
                         fmt::format("{} has {} {}, which cudaprov cannot make run here. It is "
                                     "moved to {}, the oldest release that can.",
                                     framework.at.str(), chosen->id.title(), framework.version,
                                     chosen->version));
    }
    const auto usual = VersionRange::parse(project.usual_python);
    const auto& python = settled.stack.python;
    if (usual && python && choices.python.empty() &&
        !usual->intersects(VersionRange(python->version.str())))
        notes.push_back(fmt::format(
            "The project uses Python {}, which does not fit this stack. It is moved to {}.",
            project.usual_python, python->version));
}

}  // namespace

DraftSearch::DraftSearch(const Project& project, const Manifest& manifest, fs::path file, Host host,
                         bool is_elsewhere)
    : m_project(project),
      m_manifest(manifest),
      m_file(std::move(file)),
      m_host(std::move(host)),
      m_scope(is_elsewhere ? Scope::system : default_scope()),
      m_tools(is_elsewhere ? presumed_tools(m_host, manifest)
                           : find_tools(manifest, Audience::this_user)),
      m_date(date_of_project(project)) {
    if (const auto own = manifest.micromamba.find(m_host.build_key());
        own != manifest.micromamba.end() && m_tools.conda.empty())
        m_tools.conda_download = own->second;
}

Draft DraftSearch::draft_with(const Choices& choices) const {
    return draft_for(m_project, choices, m_manifest, real_path(fs::absolute(m_file)).parent_path());
}

// A project that still pins an old framework was seldom kept up for long after it came out.
std::optional<ProjectDate> DraftSearch::date_for(const Choices& choices) const {
    if (!m_date || m_date->doubt.empty()) return m_date;
    ProjectDate date = *m_date;
    for (const auto& framework : draft_with({.machine = choices.machine}).frameworks) {
        const Component id = m_manifest.find_framework(framework.key).value();
        const Framework& known = m_manifest.framework(id);
        const auto range = VersionRange::parse(framework.version);
        const auto releases = known.releases();
        const auto newest = std::ranges::find_if(
            releases, [&](const Version& one) { return range && range->contains(one); });
        if (newest == releases.end() || newest == releases.begin()) continue;
        const auto released = known.release_date(*newest);
        if (!released || *released + k_year >= date.date) continue;
        date.date = *released + k_year;
        date.why = fmt::format("a year after {} {}, the newest release that the project allows",
                               id.title(), *newest);
    }
    return date;
}

Choices DraftSearch::choices_of(const InitRequest& options) const {
    Choices choices{given_versions(options.frameworks), options.python};
    choices.machine = {m_host.is_windows(), m_host.arch, {}, options.is_for_cpu()};
    for (const auto& [key, version] : choices.frameworks)
        check_version(key, version, {"--" + key}, m_manifest);
    if (!options.python.empty()) check_version("python", options.python, {"--python"}, m_manifest);
    if (const auto range = VersionRange::parse(options.python);
        range && range->prefix().value_or(Version()).size() == 2)
        choices.machine.python = *range->prefix();
    if (options.is_for_cpu()) {
        choices.gpus.emplace();
    } else if (!gpus_named(options.gpus, m_manifest).empty()) {
        choices.gpus = options.gpus;
    }
    choices.is_date_given = !options.as_of.empty();
    choices.date =
        choices.is_date_given
            ? ProjectDate{option_as_document("as-of", options.as_of)["as-of"].date().value(),
                          "the day that --as-of gave"}
            : date_for(choices);
    if (choices.frameworks.empty() && m_project.is_empty()) {
        choices.frameworks[m_manifest.framework_components().at(0).key()] = "latest";
        return choices;
    }
    // Whoever asks for the latest by an option means today's.
    for (auto& [key, version] : choices.frameworks) {
        if (lower(version) != "latest" || !choices.date || choices.is_date_given) continue;
        const Draft alone{.frameworks = {{key, version, {"--" + key}}},
                          .python = choices.python,
                          .gpus = choices.gpus};
        version = resolve_draft(alone).frameworks.at(0).version.series().str();
    }
    return choices;
}

Stack DraftSearch::resolve_draft(const Draft& draft) const {
    for (const auto& framework : draft.frameworks)
        check_version(framework.key, framework.version, framework.at, m_manifest);
    if (!draft.python.empty())
        check_version("python", draft.python,
                      {m_project.files.empty() ? "" : m_project.files[0].string()}, m_manifest);
    const std::string source =
        m_project.files.empty() ? "the project" : m_project.files[0].string();
    const Node document = parse_yaml(draft_text(draft, "draft"), source + " as env.yaml");
    Request request;
    request.spec = read_spec(document, m_file, m_manifest);
    // A conflict then names the project's own lines.
    for (auto& line : request.spec.packages) {
        if (draft.origins.contains(line.text)) line.at = draft.origins.at(line.text);
    }
    choose_sources(document, read_site_config(), request.spec);
    request.mirrors = read_mirrors(request.spec.sources, nullptr);
    read_extension_folders(request.spec, m_manifest.python_packages.extensions, home_for(m_scope));
    request.host = m_host;
    request.tools = m_tools;
    request.driver_fixed = why_driver_is_fixed(request.spec, request.host, m_scope);
    return resolve(request, m_manifest);
}

Version DraftSearch::oldest_working(const std::string& key, const std::string& range,
                                    const Choices& choices) const try {
    const Framework& known = m_manifest.framework(m_manifest.find_framework(key).value());
    const auto releases = known.releases();
    const VersionRange wanted = VersionRange::parse(range).value_or(VersionRange());
    const Version least = wanted.first_above(Version("0.0.0")).value_or(Version());
    const auto last =
        std::ranges::find_if(releases, [&](const Version& one) { return wanted.contains(one); });
    // A release that the manifest lacks stands for the next that it has.
    const auto next =
        std::ranges::find_if(releases, [&](const Version& one) { return one < least; });
    const Version& start =
        last != releases.end() ? *last : *(next == releases.begin() ? next : next - 1);
    // With a date before all of them, the oldest release goes first.
    const Draft alone{.frameworks = {{key, ">=" + start.str(), {"--" + key}}},
                      .python = choices.python.empty() && !choices.frees_old_pins
                                    ? m_project.own.python
                                    : choices.python,
                      .date = ProjectDate{Date(), ""},
                      .gpus = choices.gpus,
                      .compiler = draft_with(choices).compiler};
    return resolve_draft(alone).frameworks.at(0).version;
} catch (const NoStack&) {
    return {};
}

void DraftSearch::move_frameworks(const Draft& first, bool moves_pins, Choices& choices) const {
    for (const auto& [key, version, at, source] : first.frameworks) {
        const bool may_move = source == Draft::Framework::Source::hint ||
                              (moves_pins && source != Draft::Framework::Source::option);
        if (!may_move) continue;
        // With no pin of its own, it is held by the pins of what was released with it.
        const Version release =
            version == "latest" ? Version() : oldest_working(key, version, choices);
        const auto range = VersionRange::parse(version);
        const bool stays = release.empty() || (range && range->contains(release));
        if (moves_pins || !stays) choices.frameworks[key] = stays ? version : release.str();
    }
}

std::optional<SettledDraft> DraftSearch::attempt(Draft draft, std::set<std::string>& tried) const
    try {
    if (!tried.insert(draft_text(draft, "draft")).second) return std::nullopt;
    Stack stack = resolve_draft(draft);
    return SettledDraft{std::move(draft), std::move(stack)};
} catch (const NoStack&) {
    return std::nullopt;
} catch (const InputError& error) {
    if (error.id() != "bad-version") throw;
    return std::nullopt;
}

// The machine's own go first, and those that the project does not allow last.
std::vector<Version> DraftSearch::pythons_to_try(const Choices& choices) const {
    std::vector<const PythonRelease*> releases;
    releases.reserve(m_manifest.pythons.size());
    for (const auto& release : m_manifest.pythons) releases.push_back(&release);
    const Date date = choices.date ? choices.date->date : m_manifest.date.value_or(Date());
    const std::size_t in_use = put_pythons_in_order(releases, m_manifest, date);
    std::vector<Version> pythons;
    std::ranges::transform(releases, std::back_inserter(pythons), &PythonRelease::version);
    std::stable_partition(pythons.begin(), pythons.begin() + static_cast<std::ptrdiff_t>(in_use),
                          [&](const Version& python) {
                              return std::ranges::any_of(m_tools.pythons,
                                                         [&](const MachineProgram& own) {
                                                             return own.version.series() == python;
                                                         });
                          });
    const auto is_in = [](const std::string& text) {
        return [range = VersionRange::parse(text).value_or(VersionRange())](const Version& python) {
            return range.intersects(VersionRange(python.str()));
        };
    };
    std::ranges::stable_partition(pythons, is_in(m_project.own.python));
    const auto is_allowed =
        is_in(choices.frees_old_pins ? choices.python : draft_with(choices).python);
    std::erase_if(pythons, std::not_fn(is_allowed));
    return pythons;
}

std::optional<SettledDraft> DraftSearch::attempt_with_pythons(const Choices& choices,
                                                              std::set<std::string>& tried) const {
    Draft draft = draft_with(choices);
    if (!choices.machine.python.empty() || (!draft.depends_on_python && !choices.frees_old_pins))
        return attempt(std::move(draft), tried);
    for (const auto& python : pythons_to_try(choices)) {
        Choices with_python = choices;
        with_python.machine.python = python;
        if (auto settled = attempt(draft_with(with_python), tried)) return settled;
    }
    return std::nullopt;
}

SettledDraft DraftSearch::settle(const InitRequest& options) const {
    const Choices asked = choices_of(options);
    Draft first = draft_with(asked);
    const bool has_hint = std::ranges::count(first.frameworks, Draft::Framework::Source::hint,
                                             &Draft::Framework::source) > 0;
    const int useless = (options.moves_pins ? 0 : pinned_framework | pinned_packages) |
                        (has_hint ? 0 : hinted_release) |
                        (first.frameworks.size() > 1 ? 0 : second_framework) |
                        (first.python.empty() ? usual_python : 0);
    std::set<std::string> tried;
    for (int made = 0; made <= all_concessions; ++made) {
        if ((made & useless) != 0) continue;
        Choices choices = asked;
        choices.leaves_usual_python = (made & usual_python) != 0;
        choices.frees_old_pins = (made & pinned_packages) != 0;
        choices.keeps_one_framework = (made & second_framework) != 0;
        if ((made & (hinted_release | pinned_framework)) != 0)
            move_frameworks(first, (made & pinned_framework) != 0, choices);
        if (auto settled = attempt_with_pythons(choices, tried)) {
            note_departures(m_project, first, asked, *settled);
            return std::move(*settled);
        }
    }
    if (const auto pythons =
            first.depends_on_python ? pythons_to_try(asked) : std::vector<Version>();
        !pythons.empty()) {
        Choices with_python = asked;
        with_python.machine.python = pythons[0];
        first = draft_with(with_python);
    }
    Stack stack = resolve_draft(first);
    return {std::move(first), std::move(stack)};
}

}  // namespace cudaprov
