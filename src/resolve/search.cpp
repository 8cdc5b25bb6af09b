#include "resolve/search.hpp"

#include <span>

#include "model/rule_ids.hpp"
#include "resolve/bundled_cuda.hpp"
#include "resolve/driver_choice.hpp"
#include "resolve/known_failures.hpp"
#include "resolve/member.hpp"
#include "resolve/pair_rules.hpp"
#include "resolve/python_choice.hpp"
#include "resolve/rule_checker.hpp"
#include "resolve/source_choice.hpp"
#include "resolve/toolkit_choice.hpp"

namespace cudaprov {
namespace {

using Builds = std::vector<Release>;

std::string why_newest(const VersionRange& range) {
    if (range.is_any()) return "the newest release";
    const auto prefix = range.prefix();
    if (!prefix) return "the newest in " + range.str();
    return prefix->size() > 2 ? "asked for" : fmt::format("the newest {}.x", *prefix);
}

// The frameworks are chosen in the file's order: each is the newest that leaves the rest a release.
class Search {
public:
    Search(const Request& request, const Manifest& manifest)
        : m_request(request),
          m_spec(request.spec),
          m_manifest(manifest),
          m_checker(request, manifest) {
        m_bare.stack.gpus = request.gpus();
        // A framework opens every card of the host, whichever ones the file lists.
        m_bare.gpu_count =
            (request.host.gpus.empty() ? m_bare.stack.gpus : request.host.gpus).size();
        m_bare.stack.arch = request.host.arch;
        for (const auto& constraint : m_spec.frameworks)
            m_releases.push_back(releases_for(request, manifest, constraint));
    }

    Attempt run() {
        if (Verdict verdict =
                m_checker.check(check_gpus_share_a_driver(m_request, m_manifest), m_bare))
            return {m_bare, verdict};
        // A framework that fails by itself is the simplest explanation.
        for (std::size_t i = 0; m_releases.size() > 1 && i < m_releases.size(); ++i) {
            Request alone = m_request;
            alone.spec.frameworks = {m_spec.frameworks[i]};
            if (Attempt attempt = search(alone, m_manifest); attempt.verdict) return attempt;
        }
        Attempt attempt = with_frameworks(m_bare);
        for (const auto& member : attempt.partial.members)
            attempt.partial.stack.frameworks.push_back(member.part);
        return attempt;
    }

private:
    // Adds those that the candidate still lacks, and then the rest of the stack.
    Attempt with_frameworks(const PartialStack& base) {
        const std::size_t index = base.members.size();
        if (index == m_releases.size()) return complete(base);
        const FrameworkConstraint& constraint = m_spec.frameworks[index];
        const auto& releases = m_releases[index];
        const auto locked = std::ranges::find(releases, m_request.locked(constraint.name),
                                              [](const Builds& all) { return all[0].version; });
        if (locked != releases.end() && locked != releases.begin()) {
            Attempt attempt =
                with_best_build(base, *locked, "kept by the lock; --upgrade looks for a newer one");
            if (!attempt.verdict) return attempt;
        }
        Attempt best;
        Verdict newest;
        std::string why = why_newest(constraint.range);
        for (auto release = releases.begin(); release != releases.end(); ++release) {
            const Builds& builds = *release;
            Attempt attempt = with_best_build(base, builds, why);
            if (!attempt.verdict && attempt.partial.warned_by != nullptr && release != locked)
                return without_warning(base, {release + 1, releases.end()}, std::move(attempt));
            if (!attempt.verdict) return attempt;
            why = fmt::format("the newest that works here; {} is held back, as {}",
                              builds[0].version, attempt.verdict->brief);
            if (!newest) newest = attempt.verdict;
            keep_furthest(best, std::move(attempt));
        }
        // The release that got furthest may be an old one, and what stops the newest matters too.
        if (newest && best.verdict && newest->id != best.verdict->id) {
            best.verdict->facts.insert(
                best.verdict->facts.begin(),
                fmt::format("The newest release is ruled out, as {}.", newest->brief));
        }
        return best;
    }

    // The newest of the `older` releases that needs no warning; failing that, `warned`.
    Attempt without_warning(const PartialStack& base, std::span<const Builds> older,
                            Attempt warned) {
        const std::string why =
            fmt::format("the newest that needs no warning; {} is held back: {}",
                        warned.partial.members.at(base.members.size()).part.version,
                        reason_from(*warned.partial.warned_by));
        for (const auto& builds : older) {
            Attempt attempt = with_best_build(base, builds, why);
            if (!attempt.verdict && avoids_warnings_of(attempt.partial, warned.partial))
                return attempt;
        }
        return warned;
    }

    // Of one release. Another build is a smaller step than another driver.
    Attempt with_best_build(const PartialStack& base, const Builds& builds, std::string why) {
        Attempt best;
        std::optional<Attempt> with_new_driver;
        for (const auto& release : builds) {
            Attempt attempt = with_build(base, release, why);
            const DriverComponent& driver = attempt.partial.stack.driver;
            const bool replaces_driver =
                driver.action == DriverComponent::Action::needed && !m_request.host.driver.empty();
            if (!attempt.verdict && !replaces_driver) return attempt;
            if (&release == builds.data() && builds.size() > 1 && !contains(why, "held back")) {
                why += fmt::format(
                    "; not its {} build, as {}", release.build->variant,
                    attempt.verdict ? attempt.verdict->brief : "that needs another driver");
            }
            if (attempt.verdict) {
                keep_furthest(best, std::move(attempt));
            } else if (!with_new_driver) {
                with_new_driver = std::move(attempt);
            }
        }
        if (with_new_driver) return *with_new_driver;
        if (best.verdict && builds.size() > 1) {
            Strings variants;
            for (const auto& release : builds) variants.push_back(release.build->variant);
            best.verdict->facts.push_back(
                fmt::format("{} {} has builds for {}, and none of them fits.",
                            title_of(m_spec.frameworks[base.members.size()].name),
                            builds[0].version, join_words(variants)));
        }
        return best;
    }

    Attempt with_build(const PartialStack& base, const Release& release, const std::string& why) {
        const FrameworkConstraint& constraint = m_spec.frameworks[base.members.size()];
        if (m_releases.size() > 1) {
            if (const Attempt& alone = attempt_alone(constraint, release); alone.verdict)
                return alone;
        }
        PartialStack partial = base;
        if (Verdict verdict = add_member(constraint, release, partial))
            return {std::move(partial), verdict, Stage::framework};
        partial.members.back().part.why = why;
        for (const auto& earlier : base.members) {
            if (Verdict verdict =
                    check_pair(m_request, m_manifest, earlier, partial.members.back()))
                return {std::move(partial), verdict, Stage::together};
        }
        return with_frameworks(partial);
    }

    // Remembered, so that a build that fails by itself is not tried with each of another's.
    const Attempt& attempt_alone(const FrameworkConstraint& constraint, const Release& release) {
        const auto [known, is_new] = m_alone.try_emplace({release.build, release.version});
        if (!is_new) return known->second;
        PartialStack partial = m_bare;
        const Verdict verdict = add_member(constraint, release, partial);
        return known->second =
                   verdict ? Attempt{partial, verdict, Stage::framework} : complete(partial);
    }

    Verdict add_member(const FrameworkConstraint& constraint, const Release& release,
                       PartialStack& partial) const {
        Member& member =
            partial.members.emplace_back(member_of(m_request, m_manifest, constraint, release));
        Violations violations = check_framework(m_request, member);
        append(violations, check_bundled_cuda(m_spec, member));
        if (Verdict verdict = constraint.source ? check_buildable(m_request, member) : std::nullopt)
            violations.push_back(*verdict);
        if (Verdict verdict = m_checker.check(violations, partial)) return verdict;
        if (m_checker.waives(rule::k_package_bounds)) yield_bounds_to_user(member.part);
        for (const auto& card : reached_by_ptx_only(*member.build, partial.stack.gpus)) {
            add_once(partial.stack.warnings,
                     fmt::format("{} has only PTX for the {}. The driver compiles it on first use, "
                                 "which can take many minutes, and some kernels may fail.",
                                 member.title(), describe(card)));
        }
        return std::nullopt;
    }

    void yield_bounds_to_user(FrameworkComponent& framework) const {
        const auto wanted = m_spec.user_requirements();
        std::erase_if(framework.bounds, [&](const std::string& bound) {
            return std::ranges::count(wanted, parse_requirement(bound).name, &Requirement::name) >
                   0;
        });
    }

    // Everything after the frameworks.
    [[nodiscard]] Attempt complete(PartialStack partial) const {
        if (Verdict verdict = choose_python(m_request, m_manifest, partial)) {
            return {partial, verdict, Stage::framework};
        }
        if (m_spec.cpu_only() && m_spec.has_python() && !m_spec.names_cuda()) {
            partial.stack.driver.why = "not needed, as `gpus: []` asks for the CPU only";
            return {partial, std::nullopt};
        }
        Attempt attempt = choose_toolkit(m_request, m_manifest, partial);
        if (!attempt.verdict) choose_source_build(m_request, m_manifest, attempt.partial);
        return attempt;
    }

    const Request& m_request;
    const Spec& m_spec;
    const Manifest& m_manifest;
    RuleChecker m_checker;
    PartialStack m_bare;
    std::vector<std::vector<Builds>> m_releases;  // of each framework
    std::map<std::pair<const FrameworkBuild*, Version>, Attempt> m_alone;
};

}  // namespace

Attempt search(const Request& request, const Manifest& manifest) {
    return Search(request, manifest).run();
}

}  // namespace cudaprov
