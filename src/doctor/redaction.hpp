#pragma once

#include "doctor/rule_book.hpp"

namespace cudaprov {

// Returns `text` without the names of users and hosts, and without tokens.
std::string redact(const RuleBook& book, std::string text);

}  // namespace cudaprov
