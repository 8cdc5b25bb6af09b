#pragma once

#include "plan/step.hpp"
#include "store/additions.hpp"

namespace cudaprov {

// Names each addition that a command takes away or leaves behind. `note` says which.
Steps drops_of(const Additions& additions, const std::string& note);

}  // namespace cudaprov
