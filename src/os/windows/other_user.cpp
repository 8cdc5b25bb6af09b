#include "os/other_user.hpp"

#include "os/file_access.hpp"

namespace cudaprov {

// cudaprov never acts for another user on Windows.
std::optional<Account> unprivileged_account() { return std::nullopt; }

bool become(const Account& /*account*/) { return false; }

bool can_read_as(const Account& /*account*/, const fs::path& path) { return can_read(path); }

void give_to(const Account& /*account*/, const fs::path& /*path*/) {}

}  // namespace cudaprov
