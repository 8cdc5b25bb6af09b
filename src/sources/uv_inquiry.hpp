#pragma once

#include "sources/package_dates.hpp"
#include "sources/package_problem.hpp"

namespace cudaprov {

// One thing that is asked of uv.
struct Demand {
    std::string text;
    bool is_constraint = false;
    const PackageLine* line = nullptr;  // null for a bound or a pin
    const Artifact* pin = nullptr;
    const Requirement* locked = nullptr;  // a version of the project's own lock
};
using Demands = std::vector<Demand>;

class UvCannotServe : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// What a resolution has found out so far, which goes with each of its later questions.
struct UvFindings {
    std::optional<PackageDates> dates;  // only for a file that has `as_of`
    std::vector<KnownMetadata> built;
    std::set<std::string> unread;  // source packages that uv is told need nothing
    Strings wheels_preferred;
};

// Puts demands to uv, without ever letting it build.
class UvInquiry {
public:
    UvInquiry(const Uv& uv, PythonClients& clients, UvFindings& known)
        : m_uv(uv), m_clients(clients), m_plan(clients.plan()), m_known(known) {}

    [[nodiscard]] PythonClients& clients() const { return m_clients; }

    [[nodiscard]] UvQuestion question_of(const Demands& demands) const;
    // With what has been learnt of source packages.
    [[nodiscard]] UvQuestion informed_question(const Demands& demands) const;
    // A source package that uv would build counts as needing nothing, until it has been chosen.
    UvAnswer ask(const Demands& demands, bool follows_dependencies = true);
    // uv's account of a clash is prose, so the demands that make it are found by leaving some out.
    Demands conflict_among(const Demands& candidates, const Demands& given);

private:
    const Uv& m_uv;
    PythonClients& m_clients;
    const Plan& m_plan;
    UvFindings& m_known;
    bool m_has_refreshed = false;
};

}  // namespace cudaprov
