#pragma once

#include "doctor/examination.hpp"

namespace cudaprov {

// Looks for every cause that this machine can show. It changes nothing and needs no root.
Examination examine_machine(const ExamRequest& request);

// Returns the Linux libraries that the log reports as not found.
Strings libraries_not_found(const Observations& log);

// Why the log cannot have come from the examined machine; empty when it may have.
std::string why_from_elsewhere(const Manifest& manifest, const Observations& log, const Host& host);

}  // namespace cudaprov
