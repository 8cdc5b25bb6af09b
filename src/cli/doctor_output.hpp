#pragma once

#include "base/json.hpp"
#include "doctor/diagnosis.hpp"
#include "doctor/examination.hpp"

namespace cudaprov {

// All that one run of `doctor` has to say.
struct Visit {
    std::vector<Finding> findings;
    std::optional<Examination> machine;
    std::optional<ProcessResult> command;
    bool has_log = false;
    std::string note;
};

void print_visit(const Visit& visit);
Json visit_json(const Visit& visit);

// Markdown, with nothing private in it.
std::string bug_report(const RuleBook& book, const Visit& visit, const Variables& variables);

// docs/causes.md.
std::string causes_page(const RuleBook& book);

}  // namespace cudaprov
