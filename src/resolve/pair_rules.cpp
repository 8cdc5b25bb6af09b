#include "resolve/pair_rules.hpp"

#include "model/rule_ids.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_one_falls_back =
    "One of them would miss its libraries or load the other's, and fail or fall back to the CPU.";

// Each need is a predicate that follows its framework's title.
Violation pair_conflict(const Member& one, const std::string& first_need, const Member& other,
                        const std::string& second_need, const char* symptom = k_one_falls_back) {
    const std::string first = one.title() + " " + first_need;
    const std::string second = other.title() + " " + second_need;
    return {
        rule::k_frameworks,
        first + ", and " + second,
        {first + ".", second + ".",
         "An environment has only one version of each. Use a separate file for each framework."},
        symptom};
}

bool overlap(const std::vector<Version>& some, const std::vector<Version>& others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

MaybeViolation check_toolkits(const Request& request, const Manifest& manifest, const Member& one,
                              const Member& other) {
    const auto toolkits_of = [&](const Member& member) {
        std::vector<Version> versions;
        for (const auto& series : manifest.cuda) {
            if (is_toolkit_compatible(manifest, *member.build, series))
                versions.push_back(series.version);
        }
        return versions;
    };
    const auto need = [&](const Member& member) {
        return (member.build->bundles_cuda() ? "bundles CUDA " : "needs CUDA ") +
               span_of(toolkits_of(member));
    };
    if (request.spec.cpu_only() || overlap(toolkits_of(one), toolkits_of(other)))
        return std::nullopt;
    return pair_conflict(one, need(one), other, need(other));
}

// Checks a framework that must use the CUDA wheels that another framework bundles.
MaybeViolation check_shared_cuda(const Member& consumer, const Member& bundler) {
    const FrameworkBuild& bundler_build = *bundler.build;
    if (!bundler_build.shares_cuda()) return std::nullopt;
    for (const auto& name : consumer.build->loads) {
        if (!has(bundler_build.loads, name))
            return pair_conflict(consumer, "loads lib" + name, bundler,
                                 "bundles a CUDA without it");
    }
    const auto needed = consumer.build->libraries.find(Component::cudnn);
    const auto bundled = bundler_build.bundled.find(Component::cudnn);
    if (needed == consumer.build->libraries.end() || bundled == bundler_build.bundled.end() ||
        needed->second.contains(bundled->second))
        return std::nullopt;
    return pair_conflict(consumer, "needs cuDNN " + needed->second.str(), bundler,
                         "bundles " + bundled->second.str());
}

MaybeViolation check_cudnn(const Member& one, const Member& other) {
    const auto ones = one.build->libraries.find(Component::cudnn);
    const auto others = other.build->libraries.find(Component::cudnn);
    if (ones == one.build->libraries.end() || others == other.build->libraries.end() ||
        ones->second.intersects(others->second))
        return std::nullopt;
    return pair_conflict(one, "needs cuDNN " + ones->second.str(), other,
                         "needs cuDNN " + others->second.str());
}

MaybeViolation check_python_side(const Request& request, const Member& one, const Member& other) {
    const auto pythons_of = [&](const Member& member) {
        auto versions = member.build->pythons;
        std::erase_if(versions, [&](const Version& python) {
            return !has_wheel_for(request, member, python);
        });
        return versions;
    };
    if (!overlap(pythons_of(one), pythons_of(other))) {
        return pair_conflict(one, "has wheels for Python " + span_of(pythons_of(one)), other,
                             "has them for " + span_of(pythons_of(other)),
                             "pip would say \"No matching distribution found\".");
    }
    for (const auto& first_text : one.component.bounds) {
        const Requirement ones = parse_requirement(first_text);
        for (const auto& second_text : other.component.bounds) {
            const Requirement others = parse_requirement(second_text);
            if (ones.name != others.name ||
                ones.range()
                    .value_or(VersionRange())
                    .intersects(others.range().value_or(VersionRange())))
                continue;
            return pair_conflict(one, "needs " + first_text, other, "needs " + second_text,
                                 "pip would refuse, or an import would fail.");
        }
    }
    return std::nullopt;
}

}  // namespace

MaybeViolation check_pair(const Request& request, const Manifest& manifest, const Member& one,
                          const Member& other) {
    for (const auto& [built, bundler] : {std::pair(&one, &other), std::pair(&other, &one)}) {
        if (built->build->is_from_source() && bundler->build->shares_cuda())
            return pair_conflict(*built, "needs its toolkit before the build", *bundler,
                                 "installs its bundled CUDA after it");
    }
    if (MaybeViolation violation = check_toolkits(request, manifest, one, other)) return violation;
    if (!request.spec.cpu_only()) {
        if (MaybeViolation violation = check_shared_cuda(one, other)) return violation;
        if (MaybeViolation violation = check_shared_cuda(other, one)) return violation;
        if (MaybeViolation violation = check_cudnn(one, other)) return violation;
    }
    return check_python_side(request, one, other);
}

}  // namespace cudaprov
