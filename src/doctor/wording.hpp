#pragma once

#include <map>

#include "base/text.hpp"

namespace cudaprov {

// Named values for message templates. An empty value satisfies {if name}, but not {name}.
using Facts = std::map<std::string, std::string>;

// Returns an empty string for an unknown fact.
std::string fact(const Facts& facts, const std::string& name);

// A list of sentences. Each has alternative templates, the most specific first.
using Wording = std::vector<Strings>;

// For each sentence, fills in the first template whose {fact} and {if fact} are all known.
std::string word(const Wording& wording, const Facts& facts);

}  // namespace cudaprov
