#include "plan/released_digest.hpp"

#include "base/sha256.hpp"
#include "base/yaml.hpp"
#include "embedded/released_package_rules.hpp"
#include "model/rule_ids.hpp"

namespace cudaprov {
namespace {

// Each list is all that one framework may have added to the digest.
using Guesses = std::vector<Strings>;

Strings filled_in(const Node& list, const Version& release) {
    Strings lines = list.texts();
    for (auto& line : lines) {
        line = replace_all(replace_all(line, "{version}", release.str()), "{patch}",
                           std::to_string(release.part(2)));
    }
    return lines;
}

Guesses released_lines(const Spec& spec, const FrameworkComponent& framework) {
    static const Node k_rules =
        parse_yaml(std::string(embedded::released_package_rules()), "the released package rules");
    Guesses guesses;
    for (const auto& row : k_rules[framework.id.key()].items()) {
        if (!has(row["releases"].versions(), framework.version)) continue;
        Strings bounds = filled_in(row["bounds"], framework.version);
        if (has(spec.allow, rule::k_package_bounds)) {
            const auto own = spec.user_requirements();
            std::erase_if(bounds, [&](const std::string& bound) {
                return std::ranges::count(own, parse_requirement(bound).name, &Requirement::name);
            });
        }
        const auto add = [&](const Node& pins) {
            append(guesses.emplace_back(bounds), filled_in(pins, framework.version));
        };
        if (framework.pins.empty()) {
            guesses.push_back(bounds);
        } else if (spec.cpu_only()) {
            add(row["cpu"]);
        } else {
            std::ranges::for_each(row["gpu"].items(), add);
        }
    }
    return guesses;
}

std::string released_digest(Strings lines, const Spec& spec, const Stack& stack) {
    for (const auto& package : spec.packages) lines.push_back(package.text);
    std::ranges::sort(lines);
    lines.push_back("python " + stack.python.value().version.series().str());
    if (stack.source_build) lines.push_back(stack.source_build->key);
    if (spec.requirements) lines.push_back(spec.requirements->digest);
    return sha256_of_text(join(lines, "\n"));
}

}  // namespace

void recognise_released_digest(Lock& lock, const Spec& spec, const Stack& stack) {
    const std::string digest = packages_digest(spec, stack);
    if (!stack.python || lock.packages_digest.empty() || lock.packages_digest == digest ||
        !spec.package_settings.digest_inputs().empty())
        return;
    Guesses all{{}};
    for (const auto& framework : stack.frameworks) {
        Guesses own = released_lines(spec, framework);
        // An overlay's lines are in no table.
        append(own.emplace_back(framework.bounds), framework.pins);
        Guesses longer;
        for (const auto& start : all) {
            for (const auto& lines : own) append(longer.emplace_back(start), lines);
        }
        all = std::move(longer);
    }
    if (std::ranges::any_of(all, [&](const Strings& lines) {
            return released_digest(lines, spec, stack) == lock.packages_digest;
        }))
        lock.packages_digest = digest;
}

}  // namespace cudaprov
