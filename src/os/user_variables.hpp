#pragma once

#include <optional>
#include <string>

namespace cudaprov {

// A variable that Windows gives to each new program of this user's. Linux has none.
struct UserVariable {
    std::string value;
    bool expands = false;  // a %NAME% in it stands for that variable

    bool operator==(const UserVariable&) const = default;
};

std::optional<UserVariable> read_user_variable(const std::string& name);
// Nothing deletes it. The change is on the disk when this returns.
void write_user_variable(const std::string& name, const std::optional<UserVariable>& variable);
// Has Explorer read them again, so that the programs which it starts get them.
void announce_user_variables();

}  // namespace cudaprov
