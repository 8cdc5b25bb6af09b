#pragma once

#include "plan/plan.hpp"
#include "sources/uv.hpp"

namespace cudaprov {

// Asks uv whether the user's packages would do better with another release of a framework, or
// another Python, where the file leaves those open. Each trial throws StackOutdated when they
// would.
class StackTrials {
public:
    // `question` is all that the plan asks for.
    StackTrials(const Uv& uv, const Plan& plan, UvQuestion question)
        : m_uv(uv), m_plan(plan), m_question(std::move(question)) {}

    void set_limits(const UploadLimits& limits) { m_question.limits = limits; }

    // `conflict` is the part of the question that has no answer, and `lines` names the user's part
    // of that.
    void after_clash(const UvQuestion& conflict, const std::string& lines) const;
    // For a clash at the file's date, which an earlier framework or Python may not have.
    void before_leaving_date(const UvQuestion& conflict, const std::string& lines) const;
    // For a package that has no wheel for this Python, in an answer.
    void before_building(const ResolvedPackage& package, const UvAnswer& answer) const;
    // uv goes back to old releases of a package whose dependencies have no wheels yet.
    void after_solving(const UvAnswer& answer, const Strings& wheels_preferred) const;

    // The names of the fewest of the user's lines that bring in the package.
    [[nodiscard]] std::string who_needs(const std::string& name) const;

private:
    [[nodiscard]] StackTrials with_frameworks_at_date() const;
    [[nodiscard]] UvAnswer ask(UvQuestion question, const Version& python = {}) const;
    [[nodiscard]] bool solves(const UvQuestion& question, const Version& python = {}) const;
    [[nodiscard]] UvQuestion with_any_frameworks(UvQuestion question) const;
    [[nodiscard]] std::vector<Version> other_pythons() const;
    void try_other_releases(const FrameworkComponent& framework, const std::string& lines) const;
    [[noreturn]] void move_to(const Version& python, const std::string& why) const;

    const Uv& m_uv;
    const Plan& m_plan;
    UvQuestion m_question;
};

// Whether a wheel's version says that it was built for another PyTorch or CUDA than the stack's, as
// "2.1.2+pt24cu121" can.
bool is_for_other_stack(const std::string& version, const FrameworkComponent& framework,
                        const Stack& stack);

}  // namespace cudaprov
