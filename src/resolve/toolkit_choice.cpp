#include "resolve/toolkit_choice.hpp"

#include "model/rule_ids.hpp"
#include "resolve/bundled_cuda.hpp"
#include "resolve/compiler_choice.hpp"
#include "resolve/driver_choice.hpp"
#include "resolve/known_failures.hpp"
#include "resolve/library_choice.hpp"
#include "resolve/package_rules.hpp"
#include "resolve/rule_checker.hpp"
#include "resolve/source_lookup.hpp"
#include "resolve/windows_rules.hpp"

namespace cudaprov {
namespace {

struct Toolkit {
    const CudaSeries* series;
    const CudaRelease* release;
    SourceChoice source;
    Version version = release->version;
};

// Returns the framework that decides the CUDA version. That is the newest one, because older
// frameworks run on later toolkits.
const Member& leading_framework(const PartialStack& partial) {
    return *std::ranges::max_element(partial.members, {}, [](const Member& member) {
        return std::pair(member.build->bundles_cuda(), member.build->cuda);
    });
}

// Returns the toolkit of a `from:`. An unknown release gets the minimum driver of its series.
std::optional<CudaRelease> user_toolkit(const Request& request, const Manifest& manifest) {
    const UserRelease* user_release = request.user_release(Component::cuda);
    if (user_release == nullptr || user_release->is_unread()) return std::nullopt;
    const Version& version = user_release->candidate.version;
    const auto& releases = manifest.cuda_series(version)->releases;
    const auto same = std::ranges::find(releases, version, &CudaRelease::version);
    return CudaRelease{version, (same == releases.end() ? releases.back() : *same).driver};
}

class ToolkitChoice {
public:
    ToolkitChoice(const Request& request, const Manifest& manifest)
        : m_request(request),
          m_spec(request.spec),
          m_manifest(manifest),
          m_checker(request, manifest),
          m_user_toolkit(user_toolkit(request, manifest)) {}

    [[nodiscard]] Attempt run(const PartialStack& partial) const {
        const auto toolkits = toolkits_for(partial);
        Attempt attempt = with_best_toolkit(partial, toolkits, DriverPolicy::keep);
        if (!attempt.violation || m_request.host.driver.empty() ||
            m_request.driver_fixed != DriverFixed::no) {
            return attempt;
        }
        return with_best_toolkit(partial, toolkits, DriverPolicy::replace_if_needed);
    }

private:
    [[nodiscard]] bool follows_framework(const PartialStack& partial) const {
        return !partial.members.empty() && !m_spec.cuda.is_wanted();
    }

    // Returns the toolkits in order of preference, before sources and the lock are considered.
    [[nodiscard]] std::vector<Toolkit> toolkits_for(const PartialStack& partial) const {
        if (const Member* bundler = cuda_bundler_of(m_spec, partial, Component::cuda)) {
            const CudaSeries* series = m_manifest.cuda_series(bundler->build->cuda);
            return {{series, &series->releases.back(), bundled_source(), series->version}};
        }
        std::vector<Toolkit> toolkits;
        for (const auto& series : m_manifest.cuda) {
            if (m_user_toolkit) {
                if (series.version == m_user_toolkit->version.series())
                    toolkits.push_back({&series, &*m_user_toolkit, {}});
                continue;
            }
            for (const auto& release : series.releases) {
                if (m_spec.cuda.range.contains(release.version))
                    toolkits.push_back({&series, &release, {}});
            }
        }
        for (const auto& member : partial.members) {
            const auto suits = [&](const Toolkit& toolkit) {
                return is_toolkit_compatible(m_manifest, *member.build, *toolkit.series);
            };
            if (std::ranges::any_of(toolkits, suits)) std::erase_if(toolkits, std::not_fn(suits));
        }
        for (const auto& suitable : toolkits_for_packages(m_request, m_manifest, partial.stack)) {
            const auto suits = [&](const Toolkit& toolkit) {
                return has(suitable, toolkit.series);
            };
            if (std::ranges::any_of(toolkits, suits)) std::erase_if(toolkits, std::not_fn(suits));
        }
        // Without a constraint, the version nearest to the framework's build is preferred.
        if (follows_framework(partial)) {
            const Version& built = leading_framework(partial).build->cuda;
            const auto older = std::ranges::find_if(
                toolkits, [&](const Toolkit& toolkit) { return toolkit.series->version < built; });
            std::ranges::stable_sort(
                toolkits.begin(), older, {},
                [](const Toolkit& toolkit) -> const Version& { return toolkit.series->version; });
        }
        for (auto& toolkit : toolkits) {
            const Version& version = toolkit.release->version;
            toolkit.source = find_source(m_request, m_manifest, Component::cuda, version, version);
        }
        return toolkits;
    }

    [[nodiscard]] Attempt with_best_toolkit(const PartialStack& base,
                                            const std::vector<Toolkit>& ideal_order,
                                            DriverPolicy policy) const {
        auto toolkits = ideal_order;
        const Version locked =
            lock_has_this_framework(base) ? m_request.locked(Component::cuda) : Version();
        std::ranges::stable_sort(toolkits, {}, [&](const Toolkit& toolkit) {
            return std::pair(toolkit.source.availability, toolkit.release->version != locked);
        });
        Attempt best;
        std::optional<Attempt> warned;
        for (const auto& toolkit : toolkits) {
            if (warned && toolkit.source.availability != SourceChoice::Availability::ready) break;
            Attempt attempt = with_toolkit(base, toolkit, policy);
            if (attempt.violation) {
                keep_furthest(best, std::move(attempt));
                continue;
            }
            if (warned && !avoids_warnings_of(attempt.partial, warned->partial)) continue;
            attempt.partial.stack.components.front().why = with_package_reason(
                explain_toolkit(base, ideal_order, toolkit, policy), attempt.partial);
            if (attempt.partial.warned_by == nullptr || toolkit.release->version == locked)
                return attempt;
            warned = std::move(attempt);
        }
        if (warned) return *warned;
        // If the newest toolkit has no code for a GPU, the older ones have none either.
        if (best.violation && best.violation->id == rule::k_cuda_gpu && follows_framework(base)) {
            const auto series_of = [](const Toolkit& toolkit) { return toolkit.series->version; };
            best = with_toolkit(base, std::ranges::max(ideal_order, {}, series_of), policy);
        }
        if (best.violation && best.stage < Stage::libraries &&
            best.violation->id != rule::k_framework_cuda &&
            best.violation->id != rule::k_driver_gpu) {
            add_toolkit_fact(base, ideal_order, *best.violation);
        }
        return best;
    }

    // A toolkit that was locked for another release of the framework is not preferred.
    [[nodiscard]] bool lock_has_this_framework(const PartialStack& partial) const {
        return std::ranges::all_of(partial.members, [&](const Member& member) {
            return m_request.locked(member.component.id).series() ==
                   member.component.version.series();
        });
    }

    void add_toolkit_fact(const PartialStack& base, const std::vector<Toolkit>& toolkits,
                          Violation& violation) const {
        if (!follows_framework(base)) {
            if (const std::string need =
                    why_packages_need(m_manifest, base.stack, *toolkits.at(0).series);
                !need.empty() && !has(rule::k_of_packages, violation.id))
                violation.facts.insert(violation.facts.begin(), need + ".");
            return;
        }
        const auto [first, last] = std::ranges::minmax(
            toolkits, {}, [](const Toolkit& toolkit) { return toolkit.series->version; });
        violation.facts.insert(
            violation.facts.begin(),
            fmt::format("{} needs CUDA {}{}.", base.framework_titles(), first.series->version,
                        first.series == last.series ? "" : " to " + last.series->version.str()));
    }

    // The driver is chosen before the libraries, so avoiding a known failure needs a second pass.
    [[nodiscard]] Attempt with_toolkit(const PartialStack& base, const Toolkit& toolkit,
                                       DriverPolicy policy, bool ignore_source = false) const {
        Attempt first = with_toolkit_avoiding({}, base, toolkit, policy, ignore_source);
        std::vector<DriverToAvoid> to_avoid;
        for (const auto& bad : m_manifest.known_bad) {
            if (!bad.when.versions.contains(Component::driver) || m_checker.waives(bad.id) ||
                !holds(bad.when, first.partial))
                continue;
            to_avoid.push_back(
                {bad.when.versions.at(Component::driver), reason_from(bad), bad.warning_only});
        }
        if (to_avoid.empty()) return first;
        Attempt second = with_toolkit_avoiding(to_avoid, base, toolkit, policy, ignore_source);
        return second.violation ? first : second;
    }

    [[nodiscard]] Attempt with_toolkit_avoiding(const std::vector<DriverToAvoid>& to_avoid,
                                                PartialStack partial, const Toolkit& toolkit,
                                                DriverPolicy policy, bool ignore_source) const {
        const Version& version = toolkit.version;
        partial.series = toolkit.series;
        partial.stack.components.push_back(toolkit.source.component(Component::cuda, version));
        if (MaybeViolation violation =
                m_checker.check(check_toolkit(m_request, m_manifest, partial), partial)) {
            return {std::move(partial), violation, Stage::toolkit};
        }
        if (MaybeViolation violation =
                m_checker.check(add_package_libraries(m_request, m_manifest, partial), partial))
            return {std::move(partial), violation, Stage::toolkit};
        if (toolkit.source.candidate == nullptr && !may_lack_candidate(m_request) &&
            !ignore_source) {
            return {std::move(partial), no_source(m_request, Component::cuda, version),
                    Stage::source};
        }
        DriverNeed need = driver_need_of(m_request, m_manifest, partial, *toolkit.release);
        need.to_avoid = to_avoid;
        if (MaybeViolation violation = m_checker.check(
                choose_driver(m_request, m_manifest, need, policy, partial), partial)) {
            return {std::move(partial), violation, Stage::driver};
        }
        if (MaybeViolation violation = list_toolkit_sonames(partial))
            return {std::move(partial), violation, Stage::libraries};
        if (MaybeViolation violation = choose_compiler(m_request, m_manifest, partial)) {
            return {std::move(partial), violation, Stage::libraries};
        }
        for (const Component name : {Component::cudnn, Component::tensorrt, Component::nccl}) {
            if (MaybeViolation violation = choose_library(m_request, m_manifest, name, partial)) {
                return {std::move(partial), violation, Stage::libraries};
            }
        }
        choose_zlib(m_request, m_manifest, partial);
        MaybeViolation violation = choose_ptxas(m_request, m_manifest, partial);
        return {std::move(partial), violation, Stage::libraries};
    }

    // Lists the sonames that the framework loads first, then the rest of the toolkit.
    MaybeViolation list_toolkit_sonames(PartialStack& partial) const {
        const auto& sonames = partial.series->sonames;
        const UserRelease* user_release = m_request.user_release(Component::cuda);
        const auto present = [&](const std::string& soname) {
            return user_release == nullptr || user_release->has_file(soname);
        };
        for (const auto& member : partial.members) {
            for (const auto& name : member.build->loads) {
                if (!sonames.contains(name)) continue;
                const std::string& soname = sonames.at(name);
                if (!present(soname))
                    return user_toolkit_lacks(*user_release, soname, member.title());
                add_once(partial.stack.sonames, soname);
            }
        }
        if (cuda_bundler_of(m_spec, partial, Component::cuda) != nullptr) return std::nullopt;
        for (const auto& [name, soname] : sonames) {
            if (present(soname)) add_once(partial.stack.sonames, soname);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string with_package_reason(std::string why,
                                                  const PartialStack& partial) const {
        if (const std::string added = why_wheels_are_added(m_manifest, partial); !added.empty())
            why += "; " + added;
        const std::string need = why_packages_need(m_manifest, partial.stack, *partial.series);
        if (need.empty() || m_spec.cuda.range.prefix() || m_spec.cuda.from ||
            !partial.members.empty())
            return why;
        return fmt::format("CUDA {}: {}; {}", partial.series->version.major(), need, why);
    }

    [[nodiscard]] std::string explain_toolkit(const PartialStack& base,
                                              const std::vector<Toolkit>& ideal_order,
                                              const Toolkit& chosen, DriverPolicy policy) const {
        if (const UserRelease* user_release = m_request.user_release(Component::cuda))
            return explain_user_file(*user_release);
        if (const Member* bundler = cuda_bundler_of(m_spec, base, Component::cuda))
            return "comes with " + bundler->title();
        if (m_spec.cuda.range.prefix()) return "requested";
        const bool follows = follows_framework(base);
        std::string built;
        if (follows) {
            const Member& leader = leading_framework(base);
            built = leader.build->is_from_source() ? "its published wheel" : leader.title();
            built += " was built with ";
        }
        const auto first_of_chosen =
            std::ranges::find(ideal_order, chosen.series, &Toolkit::series);
        if (first_of_chosen == ideal_order.begin()) {
            if (!follows) return "the newest that is compatible";
            const Version& built_with = leading_framework(base).build->cuda;
            return built + (built_with == chosen.series->version
                                ? "it"
                                : built_with.str() + "; the nearest");
        }
        const std::string why = follows
                                    ? built + leading_framework(base).build->cuda.str() + ", but "
                                    : "the newest that works here; ";
        // The search goes up from the framework's toolkit, or down from the newest.
        const CudaSeries* missed = follows ? ideal_order[0].series : (first_of_chosen - 1)->series;
        auto releases = ideal_order;
        std::erase_if(releases, [&](const Toolkit& toolkit) { return toolkit.series != missed; });
        const Toolkit& nearest = *std::ranges::min_element(
            releases, {}, [](const Toolkit& toolkit) { return toolkit.source.availability; });
        const Attempt skipped = with_toolkit(base, nearest, policy, true);
        if (skipped.violation) return why + skipped.violation->brief;
        if (nearest.source.availability != SourceChoice::Availability::ready) {
            return fmt::format("{}no available source has {}", why, missed->version);
        }
        const KnownBad* warning = skipped.partial.warned_by;
        if (warning == nullptr || chosen.release->version == m_request.locked(Component::cuda))
            return m_request.why_kept();
        return fmt::format("{}{} needs a warning: {}", why, missed->version, reason_from(*warning));
    }

    const Request& m_request;
    const Spec& m_spec;
    const Manifest& m_manifest;
    RuleChecker m_checker;
    std::optional<CudaRelease> m_user_toolkit;
};

}  // namespace

Attempt choose_toolkit(const Request& request, const Manifest& manifest,
                       const PartialStack& partial) {
    // A waiver is a last resort, so a stack that violates no rule is tried first.
    if (!request.spec.allow.empty() && !partial.members.empty()) {
        Request strict = request;
        // Keep only the waivers for warnings, and those that preserve the locked versions.
        PartialStack host = partial;
        host.stack.driver.version = request.host.driver;
        const PartialStack locked = locked_partial(request, host);
        std::erase_if(strict.spec.allow, [&](const std::string& id) {
            const auto bad = std::ranges::find(manifest.known_bad, id, &KnownBad::id);
            return bad == manifest.known_bad.end() ||
                   !(bad->warning_only || (request.lock && holds(bad->when, locked)));
        });
        if (Attempt attempt = ToolkitChoice(strict, manifest).run(partial); !attempt.violation)
            return attempt;
    }
    return ToolkitChoice(request, manifest).run(partial);
}

}  // namespace cudaprov
