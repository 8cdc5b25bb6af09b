#include "doctor/dll_exam.hpp"

#include "resolve/fitness.hpp"

namespace cudaprov {
namespace {

Clue clue_of(const DllProblem& problem, Facts facts) {
    const LibraryLookup& lookup = problem.lookup;
    const LibraryCopy* picked = lookup.picked();
    Clue clue{
        {problem.cause()}, problem.describe(), std::move(facts), Severity::fault, {lookup.name}};
    if (picked == nullptr && !lookup.copies.empty())
        clue.facts["folder"] = lookup.copies[0].path.parent_path().string();
    if (picked != nullptr) {
        clue.facts.insert({{"shadow", picked->path.string()},
                           {"shadow_via", picked->via},
                           {"symbol", problem.symbol}});
        if (lookup.copies.size() > 1) clue.facts["shadowed"] = lookup.copies[1].path.string();
        if (picked->via == k_via_path)
            clue.facts["shadow_folder"] = picked->path.parent_path().string();
    }
    if (!is_driver_soname(lookup.name)) return clue;
    // The driver's libraries come with nothing else, and a newer driver only adds functions.
    return {{picked == nullptr ? "driver-missing" : "driver-too-old"}, clue.evidence, clue.facts};
}

}  // namespace

void add_dll_problems(const std::vector<DllProblem>& problems, const Facts& facts,
                      Examination& exam) {
    for (const auto& problem : problems) {
        Clue clue = clue_of(problem, facts);
        if (std::ranges::count(exam.libraries, problem.lookup.name, &LibraryLookup::name) == 0)
            exam.libraries.push_back(problem.lookup);
        const auto known = std::ranges::find_if(exam.seen.clues, [&](const Clue& other) {
            return other.causes == clue.causes && other.libraries == clue.libraries;
        });
        if (known == exam.seen.clues.end() || clue.libraries.empty()) {
            const bool is_repeated =
                std::ranges::count(exam.seen.clues, clue.evidence, &Clue::evidence) > 0;
            if (!is_repeated) exam.add(std::move(clue));
        } else {
            // This one says who imports it, and proves that another copy does harm.
            known->evidence = clue.evidence;
            known->severity = Severity::fault;
            known->facts.merge(clue.facts);
        }
    }
}

void examine_failed_loads(const ExamRequest& request, Examination& exam) {
    if (!k_on_windows) return;
    if (!request.program.empty()) {
        const DllOrder order =
            standard_dll_order(request.program.parent_path(), request.prober.variables);
        add_dll_problems(find_dll_problems(request.program, order), {{"another_program", "yes"}},
                         exam);
    }
    if (request.failed_load && !request.python.empty()) {
        const Variables& variables = request.prober.variables;
        Facts facts;
        if (PythonDlls(request.python, variables).ignores_path()) facts["ignores_path"];
        add_dll_problems(problems_of_failed_load(request.failed_load, request.python, variables),
                         facts, exam);
    }
}

}  // namespace cudaprov
