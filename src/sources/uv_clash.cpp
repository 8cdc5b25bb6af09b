#include "sources/uv_clash.hpp"

#include "sources/package_clash.hpp"

namespace cudaprov {
namespace {

// uv's sentences, for people. Nothing is decided by them.
Strings explanation_of(const UvAnswer& answer) {
    constexpr std::size_t k_most_facts = 6;
    Strings facts = split(redact_credentials(answer.explanation), "\n");
    std::erase_if(facts, [](const std::string& fact) {
        return fact.starts_with("error:") || fact.starts_with("warning:");
    });
    facts.resize(std::min(facts.size(), k_most_facts));
    for (auto& fact : facts) fact = "uv: " + replace_all(fact, "cause: ", "");
    return facts;
}

// A release that is newer than the manifest may be for other Pythons, or a typing error.
void require_published(const UvInquiry& inquiry, const std::optional<StackTrials>& trials,
                       const Demands& conflict) {
    const Plan& plan = inquiry.clients().plan();
    for (const auto& framework : plan.stack.frameworks) {
        if (!framework.is_unread || !trials || conflict.size() != 1 ||
            !has(framework.pins, conflict[0].text))
            continue;
        trials->after_clash({{conflict[0].text}}, conflict[0].text);
        inquiry.clients().require_login(framework.wheel.name);
        throw InputError(
            "bad-version",
            fmt::format(
                "no release of {} matches '{}', in the manifest or on the index for Python {}",
                framework.id.title(), framework.allowed.str(), plan.stack.python.value().version),
            "Check the version, or write latest.");
    }
}

void require_on_index(UvInquiry& inquiry, const PackageLine& line, const UvAnswer& answer) {
    if (inquiry.ask({{line.text()}}, false).kind == UvAnswer::Kind::solved) return;
    const bool has_other_releases =
        inquiry.ask({{line.name}}, false).kind == UvAnswer::Kind::solved;
    if (!has_other_releases) inquiry.clients().require_login(line.name);
    throw_not_on_index(inquiry.clients().plan(), {line.source}, has_other_releases,
                       explanation_of(answer));
}

}  // namespace

std::string users_part_of(const Demands& conflict) {
    Strings texts;
    for (const auto& demand : conflict) {
        if (demand.line != nullptr && !demand.line->source.at.file.empty())
            texts.push_back(redact_credentials(demand.line->source.text));
    }
    return join(texts, " with ");
}

void explain_clash(UvInquiry& inquiry, const std::optional<StackTrials>& trials,
                   const Demands& conflict) {
    const Plan& plan = inquiry.clients().plan();
    const UvAnswer answer = inquiry.ask(conflict);
    std::vector<Requirement> lines;
    Strings facts;
    for (const auto& [text, is_constraint, line, pin, locked] : conflict) {
        if (line != nullptr && !line->source.at.file.empty()) {
            lines.push_back(line->source);
        } else if (line != nullptr || is_constraint) {
            facts.push_back(fact_of_bound(plan.stack, text));
        }
    }
    if (trials && answer.kind == UvAnswer::Kind::no_solution && !lines.empty())
        trials->after_clash(inquiry.question_of(conflict), users_part_of(conflict));
    if (answer.kind == UvAnswer::Kind::no_solution && lines.empty())
        require_published(inquiry, trials, conflict);
    // pip says why a framework or a file cannot be had, and fails as soon as it asks for one.
    const bool is_alone = conflict.size() == 1 && conflict[0].line != nullptr;
    if (answer.kind != UvAnswer::Kind::no_solution || lines.empty() ||
        (is_alone && conflict[0].line->kind != PackageLine::Kind::release))
        throw UvCannotServe(answer.explanation);
    if (is_alone) require_on_index(inquiry, *conflict[0].line, answer);
    append(facts, explanation_of(answer));
    throw_clash(lines, "the Python packages clash", facts,
                "pip would stop with ResolutionImpossible.");
}

}  // namespace cudaprov
