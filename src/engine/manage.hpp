#pragma once

#include "engine/locate.hpp"

// Each of these takes the data folder's lock, and returns the steps that it took.
namespace cudaprov {

struct Managed {
    // As it is now, or was before its removal. It is empty for no default, and for a removal that
    // an earlier command began.
    std::optional<Environment> environment;
    Steps steps;
};

Managed use_environment(const Selection& selection, Frontend& frontend);
Managed use_no_environment(const std::optional<Scope>& scope, Frontend& frontend);

// Deletes every generation, and undoes being the default. The store keeps its entries. With `asks`,
// a user at a terminal is asked first. Throws Error while a job runs in the environment.
Managed remove_environment(const Selection& selection, bool asks, Frontend& frontend);

// Makes an earlier generation current: `number`, or when that is empty the one before. It needs no
// network, and refuses one whose files are damaged.
Managed roll_back(const Selection& selection, const std::string& number, Frontend& frontend);

}  // namespace cudaprov
