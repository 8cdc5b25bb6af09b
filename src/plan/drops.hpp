#pragma once

#include "plan/action.hpp"
#include "store/additions.hpp"

namespace cudaprov {

// Names each addition that a command takes away or leaves behind. `note` says which.
Actions drops_of(const Additions& additions, const std::string& note);

}  // namespace cudaprov
