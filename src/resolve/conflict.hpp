#pragma once

#include "base/error.hpp"
#include "model/stack.hpp"

namespace cudaprov {

// One broken rule.
struct Violation {
    std::string id;
    std::string brief;  // a clause: "driver 430.64 is too old for CUDA 11.0"
    Strings facts;      // sentences that cannot all hold
    std::string symptom;
    bool is_files_demand = false;  // the machine would do, and the file asks for something else
};

// A stack that works, and the lines of env.yaml that ask for it.
struct Alternative {
    Stack stack;
    Strings lines;
};

struct Conflict {
    Violation violation;
    Strings waivers{};                        // the `allow:` list with which it would resolve
    std::vector<Alternative> alternatives{};  // nearest first
    Strings advice{};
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
