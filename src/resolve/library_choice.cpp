#include "resolve/library_choice.hpp"

#include "model/rule_ids.hpp"
#include "resolve/bundled_cuda.hpp"
#include "resolve/known_failures.hpp"
#include "resolve/package_rules.hpp"
#include "resolve/rule_checker.hpp"
#include "resolve/source_choice.hpp"
#include "resolve/source_lookup.hpp"

namespace cudaprov {
namespace {

struct Option {
    const LibraryRelease* release;
    SourceChoice source;
};

// "TensorFlow 2.18 needs cuDNN >=9.3,<10" for `title` "cuDNN "; empty when no framework loads it.
std::string framework_needs(const PartialStack& partial, const Component& name,
                            const std::string& title = {}) {
    Strings needs;
    for (const auto& member : partial.members) {
        const auto range = member.build->libraries.find(name);
        if (range == member.build->libraries.end()) continue;
        needs.push_back(fmt::format("{} needs {}{}", member.title(), title, range->second.str()));
    }
    return join(needs, ", and ");
}

// Returns the library range of the published wheel, for a framework that is built from source.
VersionRange wheels_range(const Manifest& manifest, const Member& member, const Component& name) {
    for (const auto& build : manifest.framework(member.component.id).builds) {
        if (has(build.releases, member.component.version) && build.libraries.contains(name))
            return build.libraries.at(name);
    }
    return {};
}

// Keeps the releases that pass. If none does, keeps all, because one must explain the conflict.
template <typename Predicate>
void narrow(std::vector<const LibraryRelease*>& releases, const Predicate& passes) {
    if (std::ranges::any_of(releases, passes)) std::erase_if(releases, std::not_fn(passes));
}

// TensorRT is chosen after cuDNN, and may need a particular cuDNN version.
void narrow_for_tensorrt(const Request& request, const Manifest& manifest, const Version& cuda,
                         std::vector<const LibraryRelease*>& releases) {
    const Constraint& constraint = request.spec.libraries.at(Component::tensorrt);
    if (!constraint.is_wanted()) return;
    const UserRelease* user_release = request.user_release(Component::tensorrt);
    const auto& builds = user_release != nullptr && !user_release->is_unread()
                             ? user_release->builds
                             : manifest.libraries.at(Component::tensorrt).releases;
    narrow(releases, [&](const LibraryRelease* cudnn) {
        return std::ranges::any_of(builds, [&](const LibraryRelease& build) {
            return constraint.range.contains(build.version) && build.cuda.contains(cuda) &&
                   build.cudnn.contains(cudnn->version);
        });
    });
}

// Returns the releases in order of preference, before sources and the lock are considered.
std::vector<const LibraryRelease*> releases_for(const Request& request, const Manifest& manifest,
                                                const Component& name,
                                                const PartialStack& partial) {
    std::vector<const LibraryRelease*> releases;
    const UserRelease* user_release = request.user_release(name);
    const bool is_user_supplied = user_release != nullptr && !user_release->is_unread();
    for (const auto& release :
         is_user_supplied ? user_release->builds : manifest.libraries.at(name).releases) {
        if (is_user_supplied || request.spec.libraries.at(name).range.contains(release.version))
            releases.push_back(&release);
    }
    bool is_needed = false;
    for (const auto& member : partial.members) {
        const auto needed = member.build->libraries.find(name);
        if (needed == member.build->libraries.end()) continue;
        is_needed = true;
        narrow(releases, [&](const LibraryRelease* release) {
            return needed->second.contains(release->version);
        });
    }
    narrow(releases, [&](const LibraryRelease* release) {
        return check_package_library(manifest, partial.stack, name, release->version).empty();
    });
    const Version cuda = partial.version_of(Component::cuda);
    narrow(releases, [&](const LibraryRelease* release) { return release->cuda.contains(cuda); });
    if (name == Component::cudnn) narrow_for_tensorrt(request, manifest, cuda, releases);
    // Without a constraint, the version nearest to the framework's build is preferred.
    if (is_needed && !request.spec.libraries.at(name).is_wanted()) {
        const Member* built = partial.find_member(&FrameworkBuild::is_from_source);
        const auto usual = built == nullptr ? VersionRange() : wheels_range(manifest, *built, name);
        std::ranges::stable_sort(releases, {}, [&](const LibraryRelease* release) {
            const Version& version = release->version;
            return std::tuple(!usual.contains(version), version.major(), version.minor());
        });
    }
    return releases;
}

class LibraryChoice {
public:
    LibraryChoice(const Request& request, const Manifest& manifest, const Component& name,
                  const PartialStack& partial)
        : m_request(request),
          m_manifest(manifest),
          m_name(name),
          m_base(partial),
          m_releases(releases_for(request, manifest, name, partial)) {}

    MaybeViolation add_to(PartialStack& result, bool needs_candidate) const {
        MaybeViolation first_violation;
        std::optional<PartialStack> best;
        for (const auto& option : options()) {
            PartialStack attempt = m_base;
            if (MaybeViolation violation = attempt_with(option, needs_candidate, attempt)) {
                if (!first_violation) first_violation = std::move(violation);
                continue;
            }
            // A lock is used on other hosts, and `gpus:` gives no count, so a new stack must
            // support multi-GPU.
            const bool settled =
                (!warns(attempt) && failure_with_more_gpus(m_manifest, attempt) == nullptr) ||
                option.release->version == m_request.locked(m_name);
            if (best &&
                (!settled || option.source.availability != SourceChoice::Availability::ready))
                continue;
            attempt.stack.components.back().why = explain(*option.release);
            best = std::move(attempt);
            if (settled) break;
        }
        if (!best) return with_framework_fact(first_violation);
        result = std::move(*best);
        return std::nullopt;
    }

private:
    [[nodiscard]] bool warns(const PartialStack& attempt) const {
        return attempt.stack.warnings.size() > m_base.stack.warnings.size();
    }

    // If the file did not ask for this release, the facts must say why it was chosen.
    [[nodiscard]] MaybeViolation with_framework_fact(MaybeViolation violation) const {
        if (!violation || violation->id != rule::k_library_gpu) return violation;
        const std::string needs = framework_needs(m_base, m_name, m_name.title() + " ");
        if (!needs.empty() && !m_request.spec.libraries.at(m_name).is_wanted())
            violation->facts.insert(violation->facts.begin(),
                                    needs + ", and none of those is compatible.");
        return violation;
    }

    [[nodiscard]] Option option_of(const LibraryRelease* release) const {
        return {release, find_source(m_request, m_manifest, m_name, release->version,
                                     m_base.version_of(Component::cuda))};
    }

    [[nodiscard]] std::vector<Option> options() const {
        std::vector<Option> options;
        options.reserve(m_releases.size());
        for (const LibraryRelease* release : m_releases) options.push_back(option_of(release));
        const Version locked = m_request.locked(m_name);
        std::ranges::stable_sort(options, {}, [&](const Option& option) {
            return std::pair(option.source.availability, option.release->version != locked);
        });
        return options;
    }

    MaybeViolation attempt_with(const Option& option, bool needs_candidate,
                                PartialStack& attempt) const {
        const Version& version = option.release->version;
        Violations violations = check_library(attempt, m_name, *option.release);
        append(violations, check_package_library(m_manifest, attempt.stack, m_name, version));
        attempt.stack.components.push_back(option.source.component(m_name, version));
        if (option.source.candidate == nullptr && needs_candidate)
            violations.push_back(no_source(m_request, m_name, version));
        attempt.stack.sonames.push_back(m_manifest.libraries.at(m_name).soname(version));
        return RuleChecker(m_request, m_manifest).check(violations, attempt);
    }

    [[nodiscard]] std::string explain(const LibraryRelease& chosen) const {
        const Constraint& constraint = m_request.spec.libraries.at(m_name);
        if (const UserRelease* user_release = m_request.user_release(m_name))
            return explain_user_file(*user_release);
        if (constraint.range.prefix()) return "requested";
        const std::string needs = constraint.is_wanted() ? "" : framework_needs(m_base, m_name);
        std::string why =
            needs.empty() ? fmt::format("the newest for CUDA {}", m_base.series->version) : needs;
        if (const PackageNeeds* package = package_that_loads(m_manifest, m_base.stack, m_name);
            package != nullptr && needs.empty())
            why = fmt::format("{} loads {}; {}", package->title(),
                              m_manifest.libraries.at(m_name).soname(chosen.version), why);
        const LibraryRelease* ideal = m_releases[0];
        if (ideal->version.series() == chosen.version.series()) return why;
        if (needs.empty()) why += " that is compatible";
        PartialStack attempt = m_base;
        const Option option = option_of(ideal);
        if (const MaybeViolation violation = attempt_with(option, false, attempt)) {
            return why + "; " + violation->brief;
        }
        if (warns(attempt)) return why + "; " + attempt.stack.warnings.back();
        if (const KnownBad* bad = failure_with_more_gpus(m_manifest, attempt))
            return why + "; " + reason_from(*bad);
        if (option.source.availability != SourceChoice::Availability::ready) {
            return fmt::format("{}; no available source has {}", why, ideal->version.series());
        }
        return why + "; " + m_request.why_kept();
    }

    const Request& m_request;
    const Manifest& m_manifest;
    const Component& m_name;
    PartialStack m_base;
    std::vector<const LibraryRelease*> m_releases;
};

MaybeViolation take_bundled(const Request& request, const Manifest& manifest, const Member& bundler,
                            const Component& name, PartialStack& partial) {
    const auto bundled = bundler.build->bundled.find(name);
    if (bundled == bundler.build->bundled.end()) return std::nullopt;
    const Version& version = bundled->second;
    Stack& stack = partial.stack;
    stack.components.push_back(bundled_source().component(name, version));
    stack.components.back().why = "comes with " + bundler.title();
    if (bundler.build->shares_cuda())
        stack.sonames.push_back(manifest.libraries.at(name).soname(version));
    for (const auto& member : partial.members) {
        const auto needed = member.build->libraries.find(name);
        if (needed == member.build->libraries.end() || needed->second.contains(version)) continue;
        stack.warnings.push_back(fmt::format(
            "{} asks for {} {}, and gets the {} of {}. Training it on several GPUs may fail.",
            member.title(), name.title(), needed->second.str(), version, bundler.title()));
    }
    const Violations clashes = bundler.build->shares_cuda()
                                   ? check_package_library(manifest, stack, name, version)
                                   : Violations();
    return RuleChecker(request, manifest).check(clashes, partial);
}

}  // namespace

MaybeViolation choose_library(const Request& request, const Manifest& manifest,
                              const Component& name, PartialStack& partial) {
    const Constraint& constraint = request.spec.libraries.at(name);
    if (const Member* bundler = cuda_bundler_of(request.spec, partial, name))
        return take_bundled(request, manifest, *bundler, name, partial);
    const Member* loader = partial.find_member(
        [&](const FrameworkBuild& build) { return build.libraries.contains(name); });
    const bool loaded_by_framework = loader != nullptr;
    const Recipe* recipe = recipe_of(manifest, partial);
    const bool essential =
        name == Component::cudnn || (recipe != nullptr && recipe->libraries.contains(name));
    const PackageNeeds* package = package_that_loads(manifest, partial.stack, name);
    if (constraint.is_none()) {
        if (package != nullptr)
            return RuleChecker(request, manifest)
                .check(library_left_out(manifest, *package, name), partial);
        if (!essential || !loaded_by_framework) return std::nullopt;
        const std::string need = loader->title() + " needs " + name.title();
        return RuleChecker(request, manifest)
            .check(Violation{rule::k_framework_library,
                             need + ", and the file says none",
                             {need + ".", fmt::format("The file says `{}: none`.", name)},
                             "It would log a warning and fall back to the CPU."},
                   partial);
    }
    const bool recommended = name == Component::nccl &&
                             (loaded_by_framework || package != nullptr) &&
                             !request.host.is_windows();
    if (!constraint.is_wanted() && !essential && !recommended) return std::nullopt;

    if (name == Component::nccl && request.host.is_windows()) {
        return Violation{
            rule::k_platform,
            "NCCL has no build for Windows",
            {"The file asks for NCCL, which has Linux builds only.", "The host runs Windows."},
            "There would be nothing to download."};
    }
    if (name == Component::tensorrt && !partial.members.empty() && !loaded_by_framework) {
        partial.stack.warnings.push_back(partial.framework_titles() +
                                         " does not use TensorRT; only your own programs would.");
    }

    const LibraryChoice choice(request, manifest, name, partial);
    if (constraint.is_wanted() || essential)
        return choice.add_to(partial, !may_lack_candidate(request));
    if (const MaybeViolation violation = choice.add_to(partial, true)) {
        partial.stack.warnings.push_back(fmt::format(
            "NCCL is omitted, because {}. Only training on several GPUs at once needs it.",
            violation->id == rule::k_source ? "no source has a compatible release"
                                            : violation->brief));
    }
    return std::nullopt;
}

}  // namespace cudaprov
