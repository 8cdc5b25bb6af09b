#pragma once

#include "os/machine.hpp"

namespace cudaprov {

// Who runs what root must not: the caller of sudo, else nobody. Nothing unless this is root, and
// nothing in a user namespace that has no such user, where root has no privileges to give up.
std::optional<Account> unprivileged_account();

// Makes this process that user's, for good. It is safe between fork and exec.
bool become(const Account& account);

// Whether that user could read the file, or list the folder.
bool can_read_as(const Account& account, const fs::path& path);

// Gives that user a file, or a folder with all in it. No link is followed.
void give_to(const Account& account, const fs::path& path);

}  // namespace cudaprov
