#pragma once

#include "doctor/clue.hpp"
#include "model/manifest.hpp"

namespace cudaprov {

struct Explanation {
    std::string cause;
    std::string summary;
    std::string check;  // how to confirm this cause
    std::string fix;
    std::string avoid;
    std::string env_yaml;
    bool is_for_windows = false;
};

// One root cause.
struct Finding {
    std::vector<Explanation> explanations;  // likeliest first; several when ambiguous
    Severity severity = Severity::fault;
    std::string evidence;
    std::uint64_t line = 0;  // in the log; 0 when it comes from the machine alone
};

// With `witness`, the machine's faults are used only to explain the log. With `patient`, all of
// them are reported.
enum class MachineRole : bool { witness, patient };

// Returns the findings, likeliest first. Either `log` or `machine` may be empty.
std::vector<Finding> diagnose(const RuleBook& book, const Manifest& manifest,
                              const Observations& log, const Observations& machine,
                              MachineRole role);

}  // namespace cudaprov
