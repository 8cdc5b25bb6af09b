#pragma once

#include "engine/apply.hpp"

namespace cudaprov {

// An `add` or a `drop`.
struct PackageEdit {
    enum class Kind : bool { add, drop };

    Kind kind = Kind::add;
    Strings packages;
};

// Applies the file as it is with the edit, and saves the edit once that has been installed. After a
// failure the file is as it was.
Applied edit_and_apply(Intent intent, const PackageEdit& edit, const ApplySettings& settings,
                       Services& services, Outcome& outcome);

}  // namespace cudaprov
