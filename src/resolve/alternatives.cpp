#include "resolve/alternatives.hpp"

#include <variant>

#include "resolve/dates.hpp"
#include "resolve/package_choice.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_most_alternatives = 3;

// These are the env.yaml lines that name no component. `nvidia` also stands for `sources`, for
// releases that only NVIDIA has.
enum class Line : std::uint8_t { sources, nvidia, gpus };
// A key names what an alternative changes.
using Key = std::variant<Component, Line>;
using Keys = std::vector<Key>;

// Returns the keys of the file that restrict the choice, other than the frameworks.
Keys pinned_keys(const Spec& spec) {
    Keys keys;
    for (const Component library : k_libraries) {
        const Constraint& constraint = spec.libraries.at(library);
        if (constraint.is_wanted() || (constraint.is_none() && library == Component::cudnn))
            keys.emplace_back(library);
    }
    if (!spec.cuda.range.is_any() || spec.cuda.from) keys.emplace_back(Component::cuda);
    if (!spec.python.range.is_any()) keys.emplace_back(Component::python);
    if (!has(spec.sources, SourceId::conda) || !has(spec.sources, SourceId::pip))
        keys.emplace_back(Line::sources);
    if (!has(spec.sources, SourceId::nvidia)) keys.emplace_back(Line::nvidia);
    if (spec.driver.keep || !spec.driver.range.is_any() || !spec.driver.modules.empty() ||
        spec.driver.repository == DriverRepository::distro) {
        keys.emplace_back(Component::driver);
    }
    return keys;
}

void remove_pin(Request& request, Line line) {
    Origins& sources = request.spec.sources;
    if (line == Line::nvidia) sources.emplace_back(SourceId::nvidia);
    if (line != Line::sources) return;
    for (const Origin source : {SourceId::conda, SourceId::pip}) add_once(sources, source);
}

void remove_pin(Request& request, const Component& key) {
    Spec& spec = request.spec;
    if (key == Component::driver) {
        if (request.driver_fixed == DriverFixed::kept_by_file)
            request.driver_fixed = DriverFixed::no;
        if (request.available_drivers && spec.driver.repository == DriverRepository::distro)
            request.available_drivers->may_add_repository = true;
        spec.driver = {};
    } else if (key == Component::python) {
        spec.python.range = {};
    } else if (key == Component::cuda) {
        spec.cuda = {};
    } else if (spec.libraries.contains(key)) {
        spec.libraries[key] = {key == Component::cudnn ? Constraint::Mode::automatic
                                                       : Constraint::Mode::wanted};
    }
}

// Null for a key that takes no version, and for a framework.
Constraint* constraint_at(Spec& spec, const Component& key) {
    if (key == Component::python) return &spec.python;
    if (key == Component::cuda) return &spec.cuda;
    return spec.libraries.contains(key) ? &spec.libraries.at(key) : nullptr;
}

// A wheel can bundle a release that is not published separately, so env.yaml cannot name it.
bool can_be_pinned(const Manifest& manifest, const Component& key, const Version& series) {
    return !manifest.libraries.contains(key) ||
           std::ranges::any_of(manifest.libraries.at(key).releases, [&](const auto& release) {
               return release.version.starts_with(series);
           });
}

std::string line_for(Line line, const Spec& spec, const Stack& stack) {
    if (line != Line::gpus)
        return fmt::format("sources: [{}]", join(printable_sources(spec), ", "));
    return fmt::format("gpus: [{}]  # {}", sm_name(stack.gpus.at(0).capability),
                       stack.gpus[0].name);
}

// An empty `version` is written as `auto`.
std::string line_for(const Component& key, const Version& version, const Spec& spec) {
    const std::string value = version.empty() ? "auto" : fmt::format("\"{}\"", version);
    if (key == Component::cuda && (spec.compiler || spec.static_libraries)) {
        return fmt::format("cuda: {{version: {}{}{}}}", value,
                           spec.compiler ? ", compiler: true" : "",
                           spec.static_libraries ? ", static: true" : "");
    }
    if (key.has_trait(Trait::builds_from_source) && spec.source_build() != nullptr)
        return fmt::format("{}: {}  # as its `version`, to keep the build", key, value);
    const bool in_mapping =
        key == Component::python && (spec.has_own_packages() || spec.package_settings.as_of);
    return fmt::format("{}: {}{}", key, value,
                       in_mapping ? "  # as its `version`, to keep the packages" : "");
}

class Finder {
public:
    Finder(const Request& request, const Manifest& manifest)
        : m_request(request), m_manifest(manifest), m_pins(pinned_keys(request.spec)) {
        m_request.lock.reset();
    }

    std::vector<Alternative> find() {
        for (const auto& pin : m_pins) {
            if (pin != Key(Component::driver)) suggest(m_request, {pin});
        }
        if (m_found.empty()) suggest_with_fewest_pins(m_request);
        for (std::size_t i = 0; i < m_request.spec.frameworks.size(); ++i)
            suggest_other_releases(i);
        suggest_other_packages();
        suggest_single_gpus();
        if (has(m_pins, Key(Component::driver))) suggest(m_request, {Component::driver});
        if (m_found.size() > k_most_alternatives) m_found.resize(k_most_alternatives);
        return m_found;
    }

private:
    [[nodiscard]] Attempt attempt(Request& request, const Keys& unpinned) const {
        for (const auto& key : unpinned)
            std::visit([&](const auto& pin) { remove_pin(request, pin); }, key);
        return search(request, m_manifest);
    }

    bool suggest(Request request, const Keys& unpinned,
                 const std::optional<Component>& other_framework = {}) {
        Attempt result = attempt(request, unpinned);
        if (result.violation) return false;
        const auto lacks_candidate = [](const CudaComponent& component) {
            return !component.candidate;
        };
        if (has(unpinned, Key(Line::nvidia)) &&
            std::ranges::any_of(result.partial.stack.components, lacks_candidate))
            return false;
        Keys keys = unpinned;
        if (other_framework) keys.insert(keys.begin(), *other_framework);
        Strings lines;
        for (const auto& key : keys) {
            if (const auto* id = std::get_if<Component>(&key)) {
                const Version version = pin_version(*id, request, result);
                add_once(lines, line_for(*id, version, request.spec));
            } else {
                add_once(lines, line_for(std::get<Line>(key), request.spec, result.partial.stack));
            }
        }
        add({std::move(result.partial.stack), std::move(lines)});
        return true;
    }

    void add(Alternative alternative) {
        if (std::ranges::count(m_found, alternative.lines, &Alternative::lines) == 0)
            m_found.push_back(std::move(alternative));
    }

    // A pinned version is stricter than an open one, so the pinned request is resolved too, and
    // replaces `request` and `result`. Returns an empty version if the key must stay open.
    Version pin_version(const Component& key, Request& request, Attempt& result) const {
        const StackVersions versions = result.partial.stack.versions();
        if (!versions.contains(key)) return {};
        Version series = Version(versions.at(key)).series();
        Request named = request;
        Constraint* constraint = constraint_at(named.spec, key);
        if (constraint == nullptr) return series;
        if (!can_be_pinned(m_manifest, key, series)) return {};
        *constraint = {Constraint::Mode::wanted, VersionRange(series.str())};
        Attempt again = search(named, m_manifest);
        if (again.violation) return {};
        request = std::move(named);
        result = std::move(again);
        return series;
    }

    // Removes every pin, then restores each one that causes no conflict.
    bool suggest_with_fewest_pins(const Request& request,
                                  const std::optional<Component>& other_framework = {}) {
        Keys unpinned = m_pins;
        // A driver change is a larger step than any version change, so it is suggested last.
        std::erase(unpinned, Key(Component::driver));
        const auto works = [&](const Keys& keys) {
            Request changed = request;
            return !attempt(changed, keys).violation;
        };
        if (!works(unpinned)) return false;
        for (const auto& pin : Keys(unpinned)) {
            Keys fewer = unpinned;
            std::erase(fewer, pin);
            if (works(fewer)) unpinned = fewer;
        }
        return suggest(request, unpinned, other_framework);
    }

    bool suggest_release(std::size_t index, const Version& series, bool keep_pins) {
        Request request = m_request;
        FrameworkConstraint& constraint = request.spec.frameworks[index];
        constraint.range = VersionRange(series.str());
        return keep_pins ? suggest(request, {}, constraint.id)
                         : suggest_with_fewest_pins(request, constraint.id);
    }

    // Suggests another release of a package that the manifest knows, and that the file has pinned.
    void suggest_other_packages() {
        for (const auto& line : m_request.spec.user_requirements()) {
            const auto framework = m_manifest.framework_of_package(line.name);
            if ((!framework && m_manifest.python_packages.find(line.name) == nullptr) ||
                normalise_package_name(line.text) == line.name)
                continue;
            // A later patch may have a build that the pinned one lacks.
            const Version pinned =
                line.range().value_or(VersionRange()).prefix().value_or(Version());
            if (framework && pinned.size() > 2)
                suggest_in_place_of(line, fmt::format("{}=={}.*", line.name, pinned.series()));
            suggest_in_place_of(line, line.name);
        }
    }

    void suggest_in_place_of(const Requirement& line, const std::string& looser) {
        const auto framework = m_manifest.framework_of_package(line.name);
        Request request = m_request;
        if (auto& read = request.observed.packages)
            std::erase_if(*read,
                          [&](const PackageNeeds& needs) { return needs.name == line.name; });
        if (framework) request.observed.frameworks.erase(framework->key());
        const auto loosen = [&](std::vector<Requirement>& lines) {
            for (auto& one : lines)
                one = one.name == line.name ? parse_requirement(looser, one.at) : one;
        };
        loosen(request.spec.packages);
        if (request.spec.requirements) loosen(request.spec.requirements->lines);
        Attempt result = search(request, m_manifest);
        if (result.violation) return;
        std::string text = line.name;
        if (const auto* chosen = framework ? result.partial.stack.framework(*framework) : nullptr)
            text += "==" + chosen->version.str();
        for (const auto& bound : result.partial.stack.package_bounds) {
            if (parse_requirement(bound).name == line.name) text = bound;
        }
        add({std::move(result.partial.stack),
             {fmt::format("\"{}\"  # among the packages, in place of {}", text,
                          redact_credentials(line.text))}});
    }

    // If no stack supports all the GPUs together, suggests one for each GPU.
    void suggest_single_gpus() {
        const auto gpus = m_request.gpus();
        if (gpus.size() < 2) return;
        for (const auto& gpu : gpus) {
            Request request = m_request;
            request.spec.gpus = std::vector{gpu};
            suggest(request, {Line::gpus});
        }
    }

    // Suggests the nearest release that works, and then the newest.
    void suggest_other_releases(std::size_t index) {
        const FrameworkConstraint& constraint = m_request.spec.frameworks[index];
        // With no range, every release was already tried. A folder or a ref has only one release.
        const BuildSettings source = constraint.source.value_or(BuildSettings());
        if (constraint.range.is_any() || source.is_plain_folder() || !source.ref.empty()) return;
        const Framework& framework = m_manifest.framework(constraint.id);
        std::vector<Version> all;
        std::vector<Version> wanted;
        std::vector<Version> others;  // whose newest patch has not been tried
        for (const auto& version : framework.releases()) {
            const bool is_wanted = constraint.range.contains(version);
            if (!is_wanted && !has(all, version.series())) others.push_back(version.series());
            add_once(all, version.series());
            if (is_wanted) add_once(wanted, version.series());
        }
        auto by_distance = others;
        std::ranges::stable_sort(by_distance, {}, [&](const Version& series) {
            return std::pair(
                is_across_a_break(framework, series, wanted.at(0)),
                std::abs(std::ranges::find(all, series) - std::ranges::find(all, wanted.at(0))));
        });
        // Other pins are changed along with the release only if nothing nearer was found.
        const bool keep_pins = !m_found.empty();
        const auto works = [&](const Version& series) {
            return suggest_release(index, series, keep_pins);
        };
        if (std::ranges::any_of(by_distance, works))
            std::ignore = std::ranges::any_of(others, works);
    }

    Request m_request;
    const Manifest& m_manifest;
    Keys m_pins;
    std::vector<Alternative> m_found;
};

}  // namespace

std::vector<Alternative> find_alternatives(const Request& request, const Manifest& manifest) {
    return Finder(request, manifest).find();
}

Alternative alternative_to_lock(const Request& request, const Stack& stack,
                                const Condition& failure) {
    Alternative alternative{stack, {}};
    for (const auto& [key, text] : stack.versions()) {
        const Version version(text);
        const Version locked = request.locked(key);
        if (!failure.versions.contains(key) || version == locked) continue;
        alternative.lines.push_back(line_for(
            key, version.series() == locked.series() ? version : version.series(), request.spec));
    }
    return alternative;
}

}  // namespace cudaprov
