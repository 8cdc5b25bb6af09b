#include "sources/pip_failure.hpp"

#include "plan/lock_policy.hpp"
#include "sources/package_clash.hpp"
#include "sources/pip_messages.hpp"

namespace cudaprov {
namespace {

std::vector<Requirement> lines_naming(const Plan& plan, const Strings& names) {
    auto lines = plan.packages.lines;
    std::erase_if(lines, [&](const Requirement& line) { return !has(names, line.name); });
    return lines;
}

// Where the publisher's own index did not give a build, pip blames the constraint on it.
void require_own_index(const Plan& plan, const PipReport& report, const ProcessResult& outcome) {
    for (const auto& framework : plan.stack.frameworks) {
        const auto tagged = std::ranges::find_if(
            framework.pins, [](const std::string& pin) { return contains(pin, "+"); });
        if (framework.pages.empty() || tagged == framework.pins.end()) continue;
        const std::string name = parse_requirement(*tagged).name;
        const bool was_found = contains(
            outcome.out,
            name + "-" + tagged->substr(name.size() + 2, tagged->find('+') - name.size() - 2));
        if (was_found || (!has(report.not_found, name) && !has(report.clash_names, name))) continue;
        throw_missing_build(plan, framework, *tagged, outcome.err);
    }
}

// pip's sentences, with the constraints that it calls the user's given their real origin.
Strings clash_facts(const Plan& plan, const PipReport& report) {
    constexpr std::size_t k_most_facts = 6;
    constexpr std::string_view k_constraint = "The user requested (constraint) ";
    Strings facts;
    for (const auto& fact : report.clash_facts) {
        if (fact.starts_with(k_constraint)) {
            const std::string bound = fact.substr(k_constraint.size());
            facts.push_back(fact_of_bound(plan.stack, bound));
        } else if (!fact.starts_with("The user requested") && facts.size() < k_most_facts) {
            facts.push_back(redact_credentials(fact) + ".");
        }
    }
    return facts;
}

}  // namespace

SourceFailure pip_failure(const std::string& what, const ProcessResult& outcome) {
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    std::string fix = "Those lines are pip's own account of the cause.";
    if (report.unreachable) fix = network_advice();
    if (report.is_login_refused) fix = k_login_advice;
    if (says_disk_is_full(outcome.err)) fix = k_full_disk_advice;
    return SourceFailure(Error("source-failed", what + quote_output(outcome.err), fix));
}

void require_pinned_digests(const Artifacts& files, const ProcessResult& outcome) {
    for (const auto& mismatch : read_pip_output(outcome.out + outcome.err).mismatches) {
        const auto locked = std::ranges::find(files, mismatch.expected, &Artifact::sha256);
        if (locked == files.end()) continue;
        Artifact served = *locked;
        if (!mismatch.file.empty()) served.file = mismatch.file;
        served.sha256 = mismatch.got;
        require_locked_digest(files, served);
    }
}

void throw_pip_failure(const Plan& plan, const ProcessResult& outcome) {
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    for (const auto& line : plan.packages.lines) {
        if (!contains(report.invalid, "'" + line.text + "'")) continue;
        throw InputError("bad-value", line.at, fmt::format("pip cannot read '{}'", line.text),
                         "Write a requirement such as \"pandas==1.1.5\" or \"pandas>=1.1\".");
    }
    require_own_index(plan, report, outcome);
    const bool has_answered = !report.unreachable && !report.is_login_refused;
    if (has_answered && !report.bad_metadata.empty() &&
        (report.clash || !report.not_found.empty())) {
        const std::string& release = report.bad_metadata[0];
        throw_clash(
            lines_naming(plan, {split(release, " ")[0]}),
            fmt::format("pip refuses the metadata of {}", release),
            {fmt::format("{} exists, and pip 24.1 and later refuse its metadata, which uv takes.",
                         release)},
            "pip would say that it \"has invalid metadata\". Ask for a later release.");
    }
    if (report.clash && has_answered) {
        throw_clash(lines_naming(plan, report.clash_names), "the Python packages clash",
                    clash_facts(plan, report), "pip would stop with ResolutionImpossible.");
    }
    if (const auto unmet = lines_naming(plan, report.not_found); !unmet.empty() && has_answered)
        throw_not_on_index(plan, unmet, report.index_answered, {});
    throw pip_failure("pip cannot fetch the Python packages", outcome);
}

}  // namespace cudaprov
