#pragma once

#include <string>
#include <vector>

#include "store/home.hpp"

namespace cudaprov {

// A file or link through which shells and the loader find the default environment. Its content is
// constant, since it points through `default` and `current`.
struct DefaultEntry {
    enum class State : std::uint8_t { absent, correct, outdated, foreign };
    fs::path path;
    std::string content;  // the text, or the link's target
    bool is_link = false;
    std::string purpose{};
    State state = State::absent;
};

// The entries of the home's scope, each with its present state. Windows has none, and
// default_variables.hpp in their place.
std::vector<DefaultEntry> default_entries(const Home& home);

}  // namespace cudaprov
