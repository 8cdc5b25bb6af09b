#include "resolve/bundled_cuda.hpp"

#include "model/rule_ids.hpp"

namespace cudaprov {
namespace {

Violation bundles_other(const char* id, const std::string& bundled, const std::string& asked) {
    return {id,
            fmt::format("{}, and the file asks for {}", bundled, asked),
            {bundled + ".", fmt::format("The file asks for {}.", asked)},
            "It would use its own copy, or fail on the other one."};
}

}  // namespace

const Member* cuda_bundler_of(const Spec& spec, const PartialStack& partial,
                              const Component& component) {
    const Member* member = partial.find_member(&FrameworkBuild::bundles_cuda);
    if (member == nullptr || component == Component::tensorrt) return nullptr;
    if (member->build->shares_cuda()) return member;
    // Older wheels link CUDA privately, so anything else that needs CUDA gets a separate copy.
    if (spec.from(component) != nullptr || spec.libraries.at(Component::tensorrt).is_wanted())
        return nullptr;
    const auto& packages = partial.stack.findings.packages;
    if (std::ranges::any_of(packages, [](const PackageNeeds& needs) {
            return !std::ranges::all_of(needs.loads, is_runtime_soname);
        }))
        return nullptr;
    if (component == Component::cuda)
        return partial.members.size() > 1 || spec.compiler || spec.static_libraries ? nullptr
                                                                                    : member;
    const auto loads = [&](const FrameworkBuild& build) {
        return build.libraries.contains(component);
    };
    return member->build->bundled.contains(component) && partial.find_member(loads) == nullptr
               ? member
               : nullptr;
}

Violations check_bundled_cuda(const Spec& spec, const Member& member) {
    const FrameworkBuild& build = *member.build;
    Violations found;
    if (!build.bundles_cuda() || spec.cpu_only()) return found;
    const std::string bundled = fmt::format("{} bundles CUDA {}", member.title(), build.cuda);
    if (!spec.cuda.range.intersects(VersionRange(build.cuda.str())))
        found.push_back(bundles_other(rule::k_source, bundled, "CUDA " + spec.cuda.range.str()));
    if (build.shares_cuda() && (spec.cuda.from || spec.static_libraries)) {
        found.push_back(bundles_other(rule::k_source, bundled,
                                      spec.cuda.from ? "one `from:` a file" : "static libraries"));
    }
    for (const Component name : {Component::cudnn, Component::nccl}) {
        const Constraint& constraint = spec.libraries.at(name);
        const auto version = build.bundled.find(name);
        const bool known = version != build.bundled.end();
        if (!constraint.is_wanted() || (!build.shares_cuda() && (!known || constraint.from)))
            continue;
        if (!constraint.from &&
            (constraint.range.is_any() || (known && constraint.range.contains(version->second))))
            continue;
        found.push_back(bundles_other(
            rule::k_source,
            trim(fmt::format("{} bundles {} {}", member.title(), name.title(),
                             known ? version->second.str() : "")),
            constraint.from ? "one `from:` a file" : name.title() + " " + constraint.range.str()));
    }
    return found;
}

SourceChoice bundled_source() {
    static const Candidate k_inside = [] {
        Candidate candidate;
        candidate.source = SourceId::pip;
        return candidate;
    }();
    return {SourceChoice::Availability::ready, &k_inside, k_inside.source};
}

}  // namespace cudaprov
