#include "sources/uv_inquiry.hpp"

#include "base/smallest_conflict.hpp"

namespace cudaprov {

UvQuestion UvInquiry::question_of(const Demands& demands) const {
    UvQuestion question{{}, {}, m_plan.stack.python.value().wheels_only};
    for (const auto& demand : demands)
        (demand.is_constraint ? question.constraints : question.requirements)
            .push_back(demand.text);
    question.overrides = m_clients.wishes().overrides;
    question.own_indexes = m_clients.wishes().own_indexes;
    for (auto& index : question.own_indexes) {
        std::erase_if(index.packages, [&](const std::string& name) {
            return std::ranges::none_of(demands, [&](const Demand& demand) {
                return !demand.is_constraint && parse_requirement(demand.text).name == name;
            });
        });
    }
    if (m_known.dates) question.limits = m_known.dates->limits();
    return question;
}

UvQuestion UvInquiry::informed_question(const Demands& demands) const {
    UvQuestion question = question_of(demands);
    append(question.wheels_only, m_known.wheels_preferred);
    question.metadata = m_known.built;
    for (const auto& name : m_known.unread) question.metadata.push_back({name});
    return question;
}

UvAnswer UvInquiry::ask(const Demands& demands, bool follows_dependencies) {
    while (true) {
        UvQuestion question = informed_question(demands);
        question.follows_dependencies = follows_dependencies;
        question.refreshes =
            !m_has_refreshed && (m_plan.pins.upgrades || !m_plan.pins.upgraded_packages.empty());
        UvAnswer answer = m_uv.resolve(question);
        // The release that is lacking may have come out a minute ago.
        if (answer.kind == UvAnswer::Kind::no_solution && !m_has_refreshed && !question.refreshes) {
            question.refreshes = true;
            answer = m_uv.resolve(question);
        }
        m_has_refreshed = m_has_refreshed || question.refreshes;
        if (answer.kind == UvAnswer::Kind::failed) throw UvCannotServe(answer.explanation);
        if (answer.kind != UvAnswer::Kind::needs_build) return answer;
        const std::size_t before = m_known.unread.size();
        m_known.unread.insert(answer.to_build.begin(), answer.to_build.end());
        if (m_known.unread.contains("") || m_known.unread.size() == before)
            throw UvCannotServe("it would have to build a package to read it");
    }
}

Demands UvInquiry::conflict_among(const Demands& candidates, const Demands& given) {
    return smallest_conflict(candidates, given, [&](const Demands& some) {
        return ask(some).kind == UvAnswer::Kind::no_solution;
    });
}

}  // namespace cudaprov
