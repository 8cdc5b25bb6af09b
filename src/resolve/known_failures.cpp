#include "resolve/known_failures.hpp"

namespace cudaprov {
namespace {

// Only the series of a bundled CUDA is known, and it must not be taken for the first patch.
bool is_known_within(const VersionRange& range, const Version& version) {
    return !version.empty() && range.contains(version) &&
           version.size() >= range.prefix().value_or(version).size();
}

bool file_allows(const Spec& spec, const Component& key, const Version& version) {
    const auto allows = [&](const Constraint& constraint) {
        return !constraint.is_none() && !constraint.from && constraint.range.contains(version);
    };
    if (key == Component::cuda) return allows(spec.cuda);
    if (spec.libraries.contains(key)) return allows(spec.libraries.at(key));
    const auto constraint = std::ranges::find(spec.frameworks, key, &FrameworkConstraint::id);
    return constraint != spec.frameworks.end() && constraint->range.contains(version);
}

// Ranks driver changes: keeping it costs least, and adding a repository costs most.
int change_cost(const DriverComponent& driver) {
    if (driver.action != DriverComponent::Action::needed) return 0;
    return driver.candidate && driver.candidate->repository == DriverRepository::nvidia &&
                   driver.candidate->packages.empty()
               ? 2
               : 1;
}

}  // namespace

bool holds(const Condition& condition, const PartialStack& partial) {
    const auto is_in_range = [&](const Gpu& gpu) {
        return condition.gpu->contains(gpu.capability);
    };
    if (condition.gpu && std::ranges::none_of(partial.stack.gpus, is_in_range)) return false;
    if (condition.gpu_count &&
        !condition.gpu_count->contains(Version(std::to_string(partial.gpu_count))))
        return false;
    return std::ranges::all_of(condition.versions, [&](const auto& clause) {
        return is_known_within(clause.second, partial.version_of(clause.first));
    });
}

Violation known_failure(const KnownBad& bad, const PartialStack& partial) {
    Strings names;
    for (const auto& [id, range] : bad.when.versions)
        names.push_back(fmt::format("{} {}", id.title(), partial.version_of(id)));
    for (const auto& gpu : partial.stack.gpus) {
        if (bad.when.gpu && bad.when.gpu->contains(gpu.capability)) {
            add_once(names, "the " + describe(gpu));
        }
    }
    if (bad.when.gpu_count) names.push_back(counted(partial.gpu_count, "GPU"));
    const std::string all = join_words(names);
    return {bad.id,
            all + (names.size() == 1 ? " is known to fail" : " are known to fail together"),
            {fmt::format("The stack would have {}.", all), bad.says},
            bad.symptom};
}

const KnownBad* failure_with_more_gpus(const Manifest& manifest, const PartialStack& partial) {
    for (const auto& bad : manifest.known_bad) {
        if (!bad.when.gpu_count) continue;
        Condition rest = bad.when;
        rest.gpu_count.reset();
        if (holds(rest, partial)) return &bad;
    }
    return nullptr;
}

bool avoids_warnings_of(const PartialStack& other, const PartialStack& warned) {
    return other.warned_by == nullptr &&
           other.stack.warnings.size() < warned.stack.warnings.size() &&
           change_cost(other.stack.driver) <= change_cost(warned.stack.driver);
}

PartialStack locked_partial(const Request& request, const PartialStack& host) {
    PartialStack locked;
    locked.gpu_count = host.gpu_count;
    locked.stack.gpus = host.stack.gpus;
    locked.stack.driver = host.stack.driver;
    if (!request.lock) return locked;
    for (const auto& [key, text] : request.lock->stack) {
        const Version version(text);
        if (file_allows(request.spec, key, version))
            locked.stack.components.push_back({key, version});
    }
    return locked;
}

std::string reason_from(const KnownBad& bad) {
    return bad.says.substr(0, bad.says.find_last_not_of(". \n") + 1);
}

}  // namespace cudaprov
