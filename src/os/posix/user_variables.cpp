#include "os/user_variables.hpp"

#include "base/error.hpp"

namespace cudaprov {

std::optional<UserVariable> read_user_variable(const std::string& /*name*/) { return std::nullopt; }

void write_user_variable(const std::string& name, const std::optional<UserVariable>& /*variable*/) {
    throw Error("unsupported", "only Windows stores a variable such as " + name + " for a user");
}

void announce_user_variables() {}

}  // namespace cudaprov
