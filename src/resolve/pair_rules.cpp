#include "resolve/pair_rules.hpp"

#include "model/rule_ids.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_one_falls_back =
    "One of them would miss its libraries or load the other's, and fail or fall back to the CPU.";

// Each need completes its framework's title to a clause.
Violation disagreement(const Member& one, const std::string& ones_need, const Member& other,
                       const std::string& others_need, const char* symptom = k_one_falls_back) {
    const std::string first = one.title() + " " + ones_need;
    const std::string second = other.title() + " " + others_need;
    return {rule::k_frameworks,
            first + ", and " + second,
            {first + ".", second + ".",
             "One environment has one of each. A file for each framework keeps them apart."},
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
            if (toolkit_suits(manifest, *member.build, series)) versions.push_back(series.version);
        }
        return versions;
    };
    const auto need = [&](const Member& member) {
        return (member.build->bundles_cuda() ? "brings CUDA " : "needs CUDA ") +
               span_of(toolkits_of(member));
    };
    if (request.spec.cpu_only() || overlap(toolkits_of(one), toolkits_of(other)))
        return std::nullopt;
    return disagreement(one, need(one), other, need(other));
}

// Of a framework that has to make do with the wheels that another brings.
MaybeViolation check_borrower(const Member& borrower, const Member& lender) {
    const FrameworkBuild& lent = *lender.build;
    if (!lent.shares_cuda()) return std::nullopt;
    for (const auto& name : borrower.build->loads) {
        if (!has(lent.loads, name))
            return disagreement(borrower, "loads lib" + name, lender, "brings a CUDA without it");
    }
    const auto needed = borrower.build->libraries.find(Component::cudnn);
    const auto bundled = lent.bundled.find(Component::cudnn);
    if (needed == borrower.build->libraries.end() || bundled == lent.bundled.end() ||
        needed->second.contains(bundled->second))
        return std::nullopt;
    return disagreement(borrower, "needs cuDNN " + needed->second.str(), lender,
                        "brings " + bundled->second.str());
}

MaybeViolation check_cudnn(const Member& one, const Member& other) {
    const auto ones = one.build->libraries.find(Component::cudnn);
    const auto others = other.build->libraries.find(Component::cudnn);
    if (ones == one.build->libraries.end() || others == other.build->libraries.end() ||
        ones->second.intersects(others->second))
        return std::nullopt;
    return disagreement(one, "needs cuDNN " + ones->second.str(), other,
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
        return disagreement(one, "has wheels for Python " + span_of(pythons_of(one)), other,
                            "has them for " + span_of(pythons_of(other)),
                            "pip would say \"No matching distribution found\".");
    }
    for (const auto& ones_text : one.component.bounds) {
        const Requirement ones = parse_requirement(ones_text);
        for (const auto& others_text : other.component.bounds) {
            const Requirement others = parse_requirement(others_text);
            if (ones.name != others.name ||
                ones.range()
                    .value_or(VersionRange())
                    .intersects(others.range().value_or(VersionRange())))
                continue;
            return disagreement(one, "needs " + ones_text, other, "needs " + others_text,
                                "pip would refuse, or an import would fail.");
        }
    }
    return std::nullopt;
}

}  // namespace

MaybeViolation check_pair(const Request& request, const Manifest& manifest, const Member& one,
                          const Member& other) {
    for (const auto& [built, lender] : {std::pair(&one, &other), std::pair(&other, &one)}) {
        if (built->build->is_from_source() && lender->build->shares_cuda())
            return disagreement(*built, "needs its toolkit before the build", *lender,
                                "brings its own after it");
    }
    if (MaybeViolation violation = check_toolkits(request, manifest, one, other)) return violation;
    if (!request.spec.cpu_only()) {
        if (MaybeViolation violation = check_borrower(one, other)) return violation;
        if (MaybeViolation violation = check_borrower(other, one)) return violation;
        if (MaybeViolation violation = check_cudnn(one, other)) return violation;
    }
    return check_python_side(request, one, other);
}

}  // namespace cudaprov
