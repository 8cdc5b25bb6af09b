#include "sources/package_clash.hpp"

#include "model/rule_ids.hpp"
#include "resolve/conflict.hpp"
#include "sources/client.hpp"

namespace cudaprov {
namespace {

std::string owner_of(const Stack& stack, const std::string& bound) {
    const auto is_same = [name = parse_requirement(bound).name](const std::string& text) {
        return parse_requirement(text).name == name;
    };
    for (const auto& framework : stack.frameworks) {
        if (std::ranges::any_of(framework.bounds, is_same) ||
            std::ranges::any_of(framework.pins, is_same))
            return framework.id.title() + " " + framework.version.str();
    }
    return parse_requirement(bound).name == "pip" ? "This Python" : "The stack";
}

std::string who_asks_for(const Requirement& line) {
    const std::string text = redact_credentials(line.text);
    if (line.needed_by.empty()) return fmt::format("{} asks for {}", line.at.str(), text);
    return fmt::format("{} brings in {}, which needs {}", line.at.str(), line.needed_by, text);
}

}  // namespace

void throw_clash(const std::vector<Requirement>& lines, const std::string& trouble,
                 const Strings& more_facts, const std::string& symptom) {
    Violation violation{rule::k_packages, trouble, {}, symptom};
    for (const auto& line : lines) violation.facts.push_back(who_asks_for(line) + ".");
    if (!lines.empty()) violation.brief = who_asks_for(lines[0]) + ", and " + trouble;
    append(violation.facts, more_facts);
    throw NoStack(Conflict{violation});
}

void throw_not_on_index(const Plan& plan, const std::vector<Requirement>& lines,
                        bool has_other_releases, const Strings& more_facts) {
    const std::string lack = fmt::format("the index has no such {} for Python {}",
                                         has_other_releases ? "release" : "package",
                                         plan.stack.versions().at(Component::python));
    Strings facts{"T" + lack.substr(1) + "."};
    append(facts, more_facts);
    if (has_other_releases && !plan.packages.names_python_version)
        facts.emplace_back(
            "An old release may have wheels for an older Python only, which python's `version` "
            "asks for.");
    throw_clash(lines, lack, facts,
                "pip would say \"No matching distribution found\". Check the spelling and the "
                "version.");
}

std::string fact_of_bound(const Stack& stack, const std::string& bound) {
    return fmt::format("{} needs {}.", owner_of(stack, bound), bound);
}

std::string advice_on_index(const FrameworkComponent& framework) {
    return fmt::format(
        "If that site cannot be reached, name a mirror of it: `{}: {{version: \"{}\", index: "
        "URL}}`.",
        framework.id, framework.version.series());
}

void throw_missing_build(const Plan& plan, const FrameworkComponent& framework,
                         const std::string& pin, const std::string& output) {
    throw SourceFailure(
        Error("source-failed",
              fmt::format("pip finds no {} for Python {} at {}{}", pin,
                          plan.stack.versions().at(Component::python),
                          printable_url(framework.pages.at(0)), quote_output(output)),
              advice_on_index(framework)));
}

void throw_locked_package_missing(const Artifact& file, const std::string& output) {
    throw SourceFailure(
        Error("source-failed",
              fmt::format("cannot fetch {} {}, which is locked{}", file.name, file.version,
                          quote_output(output)),
              fmt::format(
                  "Try again, or check the index. If that release is gone, `--upgrade-package {}` "
                  "takes a newer one, and --upgrade the newest of all.",
                  file.name)));
}

}  // namespace cudaprov
