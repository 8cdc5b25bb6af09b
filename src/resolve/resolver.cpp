#include "resolve/resolver.hpp"

#include "model/rule_ids.hpp"
#include "resolve/alternatives.hpp"
#include "resolve/fitness.hpp"
#include "resolve/known_failures.hpp"
#include "resolve/package_choice.hpp"
#include "resolve/rules.hpp"
#include "resolve/source_lookup.hpp"
#include "resolve/unlisted_releases.hpp"
#include "resolve/windows_rules.hpp"

namespace cudaprov {
namespace {

// One violation can hide another, so this repeats. Empty if one of them cannot be waived.
Strings waivers_for(Request request, const Manifest& manifest, MaybeViolation violation) {
    Strings& ids = request.spec.allow;
    for (; violation; violation = search(request, manifest).violation) {
        const std::string& id = violation->id;
        const bool waivable = has(rule::k_waivable, id) ||
                              std::ranges::count(manifest.known_bad, id, &KnownBad::id) > 0;
        if (!waivable || has(ids, id)) return {};
        ids.push_back(id);
    }
    return ids;
}

// Empty unless a source build would work here, with machine code for every GPU.
std::string source_build_line(Request request, const Manifest& manifest) {
    const auto constraint =
        std::ranges::find_if(request.spec.frameworks, [](const FrameworkConstraint& framework) {
            return framework.id.has_trait(Trait::builds_from_source);
        });
    if (constraint == request.spec.frameworks.end() || constraint->source ||
        request.spec.cpu_only() || request.host.is_windows())
        return {};
    constraint->source.emplace();
    request.lock.reset();
    const Attempt attempt = search(request, manifest);
    if (attempt.violation) return {};
    return fmt::format("`{}: {{version: \"{}\", build: true}}`", constraint->id,
                       attempt.partial.version_of(constraint->id).series());
}

void suggest_source_build(const Request& request, const Manifest& manifest, PartialStack& partial) {
    for (const auto& member : partial.members) {
        const Component& id = member.component.id;
        if (!id.has_trait(Trait::builds_from_source) || member.build->is_from_source() ||
            !partial.ptx_warnings.contains(id))
            continue;
        const std::string line = source_build_line(request, manifest);
        if (line.empty()) continue;
        partial.stack.warnings.at(partial.ptx_warnings.lower_bound(id)->second) +=
            fmt::format(" A source build has machine code for it: {}.", line);
    }
}

// Alternatives are sought without the lock, and what it says of a wheel's binaries holds for them
// too.
Request with_what_binaries_said(Request request, const Manifest& manifest, const Stack& stack) {
    if (request.observed.packages) return request;
    auto read = stack.findings.packages;
    std::erase_if(read, [&](const PackageNeeds& needs) {
        return manifest.python_packages.find(needs.name) != nullptr;
    });
    if (!read.empty()) request.observed.packages = std::move(read);
    return request;
}

Conflict explain(const Request& request, const Manifest& manifest, const PartialStack& partial,
                 const Violation& violation) {
    Conflict conflict{violation};
    if (request.lock && !violation.package.empty() &&
        manifest.python_packages.find(violation.package) == nullptr &&
        std::ranges::count(request.lock->files, violation.package, &Artifact::name) > 0) {
        conflict.advice.push_back(fmt::format(
            "That is its locked file. `cudaprov apply --upgrade-package {}` takes the newest.",
            violation.package));
    }
    advise_on_driver(request, manifest, conflict);
    conflict.waivers = waivers_for(request, manifest, violation);
    conflict.alternatives =
        find_alternatives(with_what_binaries_said(request, manifest, partial.stack), manifest);
    for (const auto& advice : manifest.advice) {
        if (request.spec.source_build() != nullptr || !holds(advice.when, partial)) continue;
        append(conflict.background, advice.lines);
        if (advice.offers_cpu) conflict.advice.emplace_back("The CPU: add `gpus: []` to the file.");
    }
    for (const auto& id : manifest.framework_components()) {
        Request without = request;
        without.spec.declined.push_back(id);
        if (request.spec.has_own_packages() && !search(without, manifest).violation)
            conflict.advice.push_back(
                fmt::format("`{}: none` leaves {} to pip, unchecked.", id, id.title()));
    }
    if (const std::string line = source_build_line(request, manifest); !line.empty())
        conflict.advice.push_back(
            fmt::format("Build it from source, which takes hours: {}.", line));
    return conflict;
}

// A locked version never changes unless the user asks, so a known failure in the lock is an error.
void reject_known_bad_lock(const Request& request, const Manifest& manifest,
                           const PartialStack& found) {
    if (!request.lock || request.starts_from_other_lock()) return;
    const PartialStack locked = locked_partial(request, found);
    // If the file asks for another framework, the lock no longer describes this stack.
    for (const auto& constraint : request.spec.frameworks) {
        if (locked.version_of(constraint.id).empty()) return;
    }
    for (const auto& bad : manifest.known_bad) {
        if (bad.warning_only || has(request.spec.allow, bad.id) || !holds(bad.when, locked))
            continue;
        Conflict conflict{known_failure(bad, locked), request.spec.allow};
        conflict.violation.facts.emplace_back("The lock has these versions.");
        conflict.waivers.push_back(bad.id);
        conflict.alternatives = {alternative_to_lock(request, found.stack, bad.when)};
        conflict.advice = {"`cudaprov apply --upgrade` chooses every version again."};
        throw NoStack(std::move(conflict));
    }
}

void warn_about_packages(const Request& request, const Manifest& manifest, Stack& stack) {
    const Components frameworks = manifest.framework_components();
    const bool shares = std::ranges::any_of(stack.frameworks, &FrameworkComponent::shares_cuda);
    for (const auto& line : stack.component(Component::cuda) == nullptr
                                ? std::vector<Requirement>()
                                : request.spec.user_requirements()) {
        const auto named = std::ranges::find_if(frameworks, [&](const Component& framework) {
            return framework.key() == line.name || framework.info().package == line.name;
        });
        // Only a client can tell whether a constraint or a marker brings it in.
        const bool is_certain = !line.is_constraint && !contains(line.text, ";");
        if (named != frameworks.end() && stack.framework(*named) == nullptr && is_certain &&
            !has(request.spec.declined, *named)) {
            stack.warnings.push_back(
                fmt::format("{} asks for {}, so pip alone picks its build and its CUDA. `{}: "
                            "latest` picks versions that support the GPU.",
                            line.at.str(), line.name, *named));
        } else if (contains(line.text, "[cuda") || contains(line.text, "[and-cuda") ||
                   (shares && line.name.starts_with("nvidia-cu"))) {
            stack.warnings.push_back(fmt::format(
                "{} asks for {}, which may conflict with the stack's CUDA, or shadow it.",
                line.at.str(), line.text));
        }
    }
}

// A lock of the first release was made with no regard for these.
void warn_about_locked_packages(const Request& request, const Manifest& manifest, Stack& stack) {
    if (!request.follows_lock || !request.lock || request.lock->findings ||
        stack.component(Component::cuda) == nullptr)
        return;
    for (const auto& file : request.lock->files_of(Component::packages)) {
        const KnownPackage* known = manifest.python_packages.find(file.name);
        const PackageBuild* build = known == nullptr ? nullptr : known->build_of(file.version);
        const auto toolkits =
            build == nullptr ? std::nullopt : toolkits_with(manifest, build->loads);
        if (!toolkits || toolkits->empty() ||
            has(*toolkits, manifest.cuda_series(request.locked(Component::cuda))))
            continue;
        stack.warnings.push_back(
            fmt::format("{} {} needs CUDA {}, and the lock has {}. `cudaprov apply --upgrade` "
                        "chooses the stack for it.",
                        file.name, file.version, toolkits->front()->version.major(),
                        request.locked(Component::cuda)));
    }
}

void warn_about_host(const Request& request, Stack& stack) {
    const Host& host = request.host;
    if (host.glibc.empty() && !host.is_windows() && host.os != "linux") {
        stack.warnings.push_back(
            fmt::format("The manifest does not know '{}', so its C library was not checked. Add "
                        "`glibc:` to the host file.",
                        host.os));
    }
    if (request.spec.gpus) return;
    if (request.host.gpus.empty()) {
        stack.warnings.emplace_back(
            "No NVIDIA GPU was found, so the GPU checks are skipped unless a driver responds. To "
            "choose versions for another machine, pass --host FILE or list its cards under "
            "`gpus:`.");
    }
    for (const auto& gpu : request.host.gpus) {
        if (!gpu.capability.empty()) continue;
        add_once(stack.warnings,
                 fmt::format("The GPU {} is not in the manifest and no driver describes it, so the "
                             "versions may not support it. List its capability: `gpus: [sm_NN]`.",
                             gpu.name));
    }
}

Stack resolve_stack(const Request& request, const Manifest& listed) {
    const auto extended = with_unlisted_releases(request, listed);
    const Manifest& manifest = extended ? *extended : listed;
    Attempt attempt = search(request, manifest);
    if (attempt.violation)
        throw NoStack(explain(request, manifest, attempt.partial, *attempt.violation));
    reject_known_bad_lock(request, manifest, attempt.partial);
    suggest_source_build(request, manifest, attempt.partial);
    const Version cuda = attempt.partial.version_of(Component::cuda);
    Stack stack = std::move(attempt.partial.stack);
    for (auto& component : stack.components) {
        explain_source(request, manifest, cuda, component);
        if (const UserRelease* user_release = request.user_release(component.id))
            append(stack.warnings, user_release->warnings);
    }
    for (const auto& mirror : request.mirrors) {
        if (mirror.listing && mirror.listing->empty()) {
            stack.warnings.push_back(
                fmt::format("The mirror {} is missing or empty.", mirror.place));
        }
    }
    note_unlisted_releases(request, listed, stack);
    warn_about_packages(request, manifest, stack);
    warn_about_locked_packages(request, manifest, stack);
    warn_about_host(request, stack);
    warn_about_compiling(request, manifest, stack);
    return stack;
}

}  // namespace

Stack resolve(Request request, const Manifest& of_any_system) {
    const Manifest& manifest = of_any_system.on(request.host.platform());
    const Strings notes = fit_to_windows(request, manifest);
    Stack stack = resolve_stack(request, manifest);
    append(stack.warnings, notes);
    return stack;
}

}  // namespace cudaprov
