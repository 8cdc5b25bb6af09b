#pragma once

#include "base/error.hpp"
#include "model/stack.hpp"

namespace cudaprov {

// A violation is one broken rule.
struct Violation {
    std::string id;
    std::string brief;  // a clause: "driver 430.64 is too old for CUDA 11.0"
    Strings facts;      // sentences that contradict each other
    std::string symptom;
    bool is_only_user_constraint = false;  // the host is compatible, but not what env.yaml asks for
    std::string package{};                 // the Python package whose need is not met
};

// An alternative is a working stack, with the env.yaml lines that select it.
struct Alternative {
    Stack stack;
    Strings lines;
};

struct Conflict {
    Violation violation;
    Strings waivers{};                        // the `allow:` list that would make it resolve
    std::vector<Alternative> alternatives{};  // nearest first
    Strings advice{};
    Strings background{};  // advice that holds whether or not there is a file to edit
    bool has_file = true;  // else the alternatives' lines are commands

    [[nodiscard]] Strings all_advice() const {
        Strings all = background;
        append(all, advice);
        return all;
    }
};

class NoStack : public Error {
public:
    explicit NoStack(Conflict conflict)
        : Error(conflict.violation.id, "no compatible stack: " + conflict.violation.brief),
          m_conflict(std::make_shared<const Conflict>(std::move(conflict))) {}

    [[nodiscard]] const Conflict& conflict() const { return *m_conflict; }

private:
    std::shared_ptr<const Conflict> m_conflict;
};

}  // namespace cudaprov
