#include "resolve/alternatives.hpp"

#include "resolve/search.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_most_alternatives = 3;
// `sources` again, for what NVIDIA alone has.
constexpr const char* k_with_nvidia = "sources with nvidia";

// The keys of the file that narrow the choice, beside the framework.
Strings pinned_keys(const Spec& spec) {
    Strings keys;
    for (const auto& [name, constraint] : spec.libraries) {
        if (constraint.is_wanted() || (constraint.is_none() && name == "cudnn"))
            keys.push_back(name);
    }
    if (!spec.cuda.range.is_any() || spec.cuda.from) keys.emplace_back("cuda");
    if (!spec.python.range.is_any()) keys.emplace_back("python");
    if (!has(spec.sources, "conda") || !has(spec.sources, "pip")) keys.emplace_back("sources");
    if (!has(spec.sources, k_nvidia)) keys.emplace_back(k_with_nvidia);
    if (spec.driver.keep || !spec.driver.range.is_any() || !spec.driver.modules.empty() ||
        spec.driver.repository == "distro") {
        keys.emplace_back("driver");
    }
    return keys;
}

void release_pin(Request& request, const std::string& key) {
    Spec& spec = request.spec;
    if (key == "sources") {
        for (const std::string source : {"conda", "pip"}) add_once(spec.sources, source);
    } else if (key == k_with_nvidia) {
        spec.sources.emplace_back(k_nvidia);
    } else if (key == "driver") {
        if (spec.driver.keep && request.driver_fixed_because == k_driver_kept_by_file) {
            request.driver_fixed_because.clear();
        }
        if (request.available_drivers && spec.driver.repository == "distro")
            request.available_drivers->may_add_repository = true;
        spec.driver = {};
    } else if (key == "python") {
        spec.python.range = {};
    } else if (key == "cuda") {
        spec.cuda = {};
    } else if (spec.libraries.contains(key)) {
        spec.libraries[key] = {key == "cudnn" ? Constraint::Mode::automatic
                                              : Constraint::Mode::wanted};
    }
}

// Null for a key that takes no version, and for a framework.
Constraint* constraint_at(Spec& spec, const std::string& key) {
    if (key == "python") return &spec.python;
    if (key == "cuda") return &spec.cuda;
    return spec.libraries.contains(key) ? &spec.libraries.at(key) : nullptr;
}

// A wheel can bring a release that is not to be had by itself, and a file cannot name that one.
bool can_be_named(const Manifest& manifest, const std::string& key, const Version& series) {
    return !manifest.libraries.contains(key) ||
           std::ranges::any_of(manifest.libraries.at(key).releases, [&](const auto& release) {
               return release.version.starts_with(series);
           });
}

// With no `version`, the key is left to cudaprov.
std::string line_for(const std::string& key, const Version& version, const Spec& spec,
                     const Stack& stack) {
    if (key.starts_with("sources"))
        return fmt::format("sources: [{}]", join(printable_sources(spec), ", "));
    if (key == "driver") return "driver: auto";
    if (key == "gpus") {
        return fmt::format("gpus: [{}]  # {}", sm_name(stack.gpus.at(0).capability),
                           stack.gpus[0].name);
    }
    const std::string value = version.empty() ? "auto" : fmt::format("\"{}\"", version);
    if (key == "cuda" && (spec.compiler || spec.static_libraries)) {
        return fmt::format("cuda: {{version: {}{}{}}}", value,
                           spec.compiler ? ", compiler: true" : "",
                           spec.static_libraries ? ", static: true" : "");
    }
    if (key == k_tensorflow && spec.source_build() != nullptr)
        return fmt::format("{}: {}  # as its `version`, to keep the build", key, value);
    const bool in_mapping = key == "python" && (!spec.packages.empty() || spec.requirements);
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
            if (pin != "driver") suggest(m_request, {pin});
        }
        if (m_found.empty()) suggest_with_fewest_pins(m_request);
        for (std::size_t i = 0; i < m_request.spec.frameworks.size(); ++i)
            suggest_other_releases(i);
        suggest_single_gpus();
        if (has(m_pins, "driver")) suggest(m_request, {"driver"});
        if (m_found.size() > k_most_alternatives) m_found.resize(k_most_alternatives);
        return m_found;
    }

private:
    [[nodiscard]] Attempt attempt(Request& request, const Strings& released) const {
        for (const auto& key : released) release_pin(request, key);
        return search(request, m_manifest);
    }

    bool suggest(Request request, const Strings& released,
                 const std::string& other_framework = {}) {
        Attempt result = attempt(request, released);
        if (result.verdict) return false;
        const auto lacks_candidate = [](const CudaComponent& part) { return !part.candidate; };
        if (has(released, k_with_nvidia) &&
            std::ranges::any_of(result.partial.stack.parts, lacks_candidate))
            return false;
        Strings keys = released;
        if (!other_framework.empty()) keys.insert(keys.begin(), other_framework);
        Strings lines;
        for (const auto& key : keys) {
            const Version version = name_version(key, request, result);
            add_once(lines, line_for(key, version, request.spec, result.partial.stack));
        }
        Alternative alternative{std::move(result.partial.stack), std::move(lines)};
        if (std::ranges::count(m_found, alternative.lines, &Alternative::lines) == 0) {
            m_found.push_back(std::move(alternative));
        }
        return true;
    }

    // Naming a version asks for more than leaving it open does, so that is resolved as well, and
    // becomes the `request` and its `result`. Empty when the key has to stay open.
    Version name_version(const std::string& key, Request& request, Attempt& result) const {
        const StackVersions versions = result.partial.stack.versions();
        if (!versions.contains(key)) return {};
        Version series = Version(versions.at(key)).series();
        Request named = request;
        Constraint* constraint = constraint_at(named.spec, key);
        if (constraint == nullptr) return series;
        if (!can_be_named(m_manifest, key, series)) return {};
        *constraint = {Constraint::Mode::wanted, VersionRange(series.str())};
        Attempt again = search(named, m_manifest);
        if (again.verdict) return {};
        request = std::move(named);
        result = std::move(again);
        return series;
    }

    // Releases every pin, then puts back each one that does no harm.
    bool suggest_with_fewest_pins(const Request& request, const std::string& other_framework = {}) {
        Strings released = m_pins;
        // Changing the driver is a larger step than changing any version, so it is offered last.
        std::erase(released, "driver");
        const auto works = [&](const Strings& keys) {
            Request changed = request;
            return !attempt(changed, keys).verdict;
        };
        if (!works(released)) return false;
        for (const auto& pin : Strings(released)) {
            Strings fewer = released;
            std::erase(fewer, pin);
            if (works(fewer)) released = fewer;
        }
        return suggest(request, released, other_framework);
    }

    bool suggest_release(std::size_t index, const Version& series, bool keep_pins) {
        Request request = m_request;
        FrameworkConstraint& constraint = request.spec.frameworks[index];
        constraint.range = VersionRange(series.str());
        return keep_pins ? suggest(request, {}, constraint.name)
                         : suggest_with_fewest_pins(request, constraint.name);
    }

    // When the cards cannot be served together, each by itself.
    void suggest_single_gpus() {
        const auto gpus = m_request.gpus();
        if (gpus.size() < 2) return;
        for (const auto& gpu : gpus) {
            Request request = m_request;
            request.spec.gpus = std::vector{gpu};
            suggest(request, {"gpus"});
        }
    }

    // The nearest release that works, and then the newest.
    void suggest_other_releases(std::size_t index) {
        const FrameworkConstraint& constraint = m_request.spec.frameworks[index];
        // With no range, every release has been tried; and a folder or a ref is one release.
        const BuildSettings source = constraint.source.value_or(BuildSettings());
        if (constraint.range.is_any() || source.is_plain_folder() || !source.ref.empty()) return;
        std::vector<Version> all;
        std::vector<Version> wanted;
        for (const auto& version : m_manifest.framework(constraint.name).releases()) {
            add_once(all, version.series());
            if (constraint.range.contains(version)) add_once(wanted, version.series());
        }
        auto others = all;
        std::erase_if(others, [&](const Version& series) { return has(wanted, series); });
        auto by_distance = others;
        std::ranges::stable_sort(by_distance, {}, [&](const Version& series) {
            return std::abs(std::ranges::find(all, series) - std::ranges::find(all, wanted.at(0)));
        });
        // Another release is worth offering with other pins only when nothing nearer was found.
        const bool keep_pins = !m_found.empty();
        const auto works = [&](const Version& series) {
            return suggest_release(index, series, keep_pins);
        };
        if (std::ranges::any_of(by_distance, works))
            std::ignore = std::ranges::any_of(others, works);
    }

    Request m_request;
    const Manifest& m_manifest;
    Strings m_pins;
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
        if (!failure.contains(key) || version == locked) continue;
        alternative.lines.push_back(
            line_for(key, version.series() == locked.series() ? version : version.series(),
                     request.spec, stack));
    }
    return alternative;
}

}  // namespace cudaprov
