#include "sources/pip_failure.hpp"

#include "model/rule_ids.hpp"
#include "resolve/conflict.hpp"
#include "sources/pip_messages.hpp"

namespace cudaprov {
namespace {

[[noreturn]] void throw_clash(const std::vector<Requirement>& lines, const std::string& trouble,
                              const Strings& more_facts, const std::string& symptom) {
    Violation violation{rule::k_packages, trouble, {}, symptom};
    for (const auto& line : lines) {
        violation.facts.push_back(
            fmt::format("{} asks for {}.", line.at.str(), redact_credentials(line.text)));
    }
    if (!lines.empty()) {
        violation.brief = fmt::format("{} asks for {}, and {}", lines[0].at.str(),
                                      redact_credentials(lines[0].text), trouble);
    }
    append(violation.facts, more_facts);
    throw NoStack(Conflict{violation});
}

std::vector<Requirement> lines_naming(const Plan& plan, const Strings& names) {
    auto lines = plan.packages.lines;
    std::erase_if(lines, [&](const Requirement& line) { return !has(names, line.name); });
    return lines;
}

std::string owner_of(const Stack& stack, const std::string& bound) {
    const auto is_same = [name = parse_requirement(bound).name](const std::string& text) {
        return parse_requirement(text).name == name;
    };
    for (const auto& framework : stack.frameworks) {
        if (std::ranges::any_of(framework.bounds, is_same) ||
            std::ranges::any_of(framework.pins, is_same))
            return framework.id.title() + " " + framework.version.str();
    }
    return "This Python";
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
        throw SourceFailure(Error(
            "source-failed",
            fmt::format("pip finds no {} for Python {} at {}{}", *tagged,
                        plan.stack.versions().at(Component::python),
                        printable_url(framework.pages[0]), quote_output(outcome.err)),
            fmt::format("If that site cannot be reached, name a mirror of it: `{}: {{version: "
                        "\"{}\", index: URL}}`.",
                        framework.id, framework.version.series())));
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
            facts.push_back(fmt::format("{} needs {}.", owner_of(plan.stack, bound), bound));
        } else if (!fact.starts_with("The user requested") && facts.size() < k_most_facts) {
            facts.push_back(redact_credentials(fact) + ".");
        }
    }
    return facts;
}

}  // namespace

void throw_locked_package_missing(const Artifact& file, const ProcessResult& outcome) {
    throw SourceFailure(Error(
        "source-failed",
        fmt::format("pip cannot fetch {} {}, which is locked{}", file.name, file.version,
                    quote_output(outcome.err)),
        "Try again, or check the index. If that release is gone, --upgrade takes newer ones."));
}

void throw_pip_failure(const Plan& plan, const ProcessResult& outcome) {
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    for (const auto& line : plan.packages.lines) {
        if (!contains(report.invalid, "'" + line.text + "'")) continue;
        if (line.name.empty() && !contains(line.text, "://")) {
            throw InputError(
                "file-missing", line.at,
                fmt::format("{} is not a package's folder or file",
                            (plan.packages.folder / line.text).lexically_normal().string()),
                "Check the path, which is relative to the env.yaml.");
        }
        throw InputError("bad-value", line.at, fmt::format("pip cannot read '{}'", line.text),
                         "Write a requirement such as \"pandas==1.1.5\" or \"pandas>=1.1\".");
    }
    require_own_index(plan, report, outcome);
    if (report.clash && !report.unreachable) {
        throw_clash(lines_naming(plan, report.clash_names), "the Python packages clash",
                    clash_facts(plan, report), "pip would stop with ResolutionImpossible.");
    }
    const auto unmet = lines_naming(plan, report.not_found);
    if (!unmet.empty() && !report.unreachable) {
        const std::string lack = fmt::format("the index has no such {} for Python {}",
                                             report.index_answered ? "release" : "package",
                                             plan.stack.versions().at(Component::python));
        Strings facts{"T" + lack.substr(1) + "."};
        if (report.index_answered && !plan.packages.names_python_version)
            facts.emplace_back(
                "An old release may have wheels for an older Python only, which python's `version` "
                "asks for.");
        throw_clash(unmet, lack, facts,
                    "pip would say \"No matching distribution found\". Check the spelling and the "
                    "version.");
    }
    throw SourceFailure("pip cannot fetch the Python packages", outcome.err);
}

}  // namespace cudaprov
