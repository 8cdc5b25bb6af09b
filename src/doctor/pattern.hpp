#pragma once

#include <re2/re2.h>

#include <memory>

#include "doctor/rule_book.hpp"

namespace cudaprov {

// Patterns ignore case. They match bytes, because a log may not be UTF-8.
RE2::Options pattern_options();

// Throws InputError, with the pattern's position, when it is invalid.
std::unique_ptr<RE2> compile(const Pattern& pattern);

}  // namespace cudaprov
