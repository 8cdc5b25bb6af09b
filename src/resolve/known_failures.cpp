#include "resolve/known_failures.hpp"

namespace cudaprov {
namespace {

// The CUDA that a wheel brings is known by its series only, which is not that series' first patch.
bool is_known_within(const VersionRange& range, const Version& version) {
    return !version.empty() && range.contains(version) &&
           version.size() >= range.prefix().value_or(version).size();
}

bool file_allows(const Spec& spec, const std::string& key, const Version& version) {
    const auto allows = [&](const Constraint& constraint) {
        return !constraint.is_none() && !constraint.from && constraint.range.contains(version);
    };
    if (key == "cuda") return allows(spec.cuda);
    if (spec.libraries.contains(key)) return allows(spec.libraries.at(key));
    const auto constraint = std::ranges::find(spec.frameworks, key, &FrameworkConstraint::name);
    return constraint != spec.frameworks.end() && constraint->range.contains(version);
}

// Keeping the driver is the least, and adding a repository for one the most.
int demand_of(const DriverComponent& driver) {
    if (driver.action != DriverComponent::Action::needed) return 0;
    return driver.candidate && driver.candidate->repository == k_nvidia &&
                   driver.candidate->packages.empty()
               ? 2
               : 1;
}

}  // namespace

bool holds(const Condition& condition, const PartialStack& partial) {
    return std::ranges::all_of(condition, [&](const auto& clause) {
        const VersionRange& range = clause.second;
        if (clause.first == "gpu") {
            return std::ranges::any_of(
                partial.stack.gpus, [&](const Gpu& gpu) { return range.contains(gpu.capability); });
        }
        if (clause.first == k_gpu_count)
            return range.contains(Version(std::to_string(partial.gpu_count)));
        return is_known_within(range, partial.version_of(clause.first));
    });
}

Violation known_failure(const KnownBad& bad, const PartialStack& partial) {
    Strings things;
    for (const auto& key : stack_keys()) {
        if (bad.when.contains(key)) {
            things.push_back(fmt::format("{} {}", title_of(key), partial.version_of(key)));
        }
    }
    if (bad.when.contains("driver"))
        things.push_back("driver " + partial.version_of("driver").str());
    for (const auto& gpu : partial.stack.gpus) {
        if (bad.when.contains("gpu") && bad.when.at("gpu").contains(gpu.capability)) {
            add_once(things, "the " + describe(gpu));
        }
    }
    if (bad.when.contains(k_gpu_count)) things.push_back(counted(partial.gpu_count, "GPU"));
    const std::string all = join_words(things);
    return {bad.id,
            all + (things.size() == 1 ? " is known to fail" : " are known to fail together"),
            {fmt::format("The stack would have {}.", all), bad.says},
            bad.symptom};
}

const KnownBad* failure_with_more_gpus(const Manifest& manifest, const PartialStack& partial) {
    for (const auto& bad : manifest.known_bad) {
        if (!bad.when.contains(k_gpu_count)) continue;
        Condition rest = bad.when;
        rest.erase(k_gpu_count);
        if (holds(rest, partial)) return &bad;
    }
    return nullptr;
}

bool avoids_warnings_of(const PartialStack& other, const PartialStack& warned) {
    return other.warned_by == nullptr &&
           other.stack.warnings.size() < warned.stack.warnings.size() &&
           demand_of(other.stack.driver) <= demand_of(warned.stack.driver);
}

PartialStack locked_partial(const Request& request, const PartialStack& host) {
    PartialStack locked;
    locked.gpu_count = host.gpu_count;
    locked.stack.gpus = host.stack.gpus;
    locked.stack.driver = host.stack.driver;
    for (const auto& key : stack_keys()) {
        const Version version = request.locked(key);
        if (!version.empty() && file_allows(request.spec, key, version))
            locked.stack.parts.push_back({key, version});
    }
    return locked;
}

std::string reason_from(const KnownBad& bad) {
    return bad.says.substr(0, bad.says.find_last_not_of(". \n") + 1);
}

}  // namespace cudaprov
