#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/path.hpp"

namespace cudaprov {

std::string host_name();
// As `uname -m` prints it, such as "x86_64".
std::string machine_architecture();
std::string glibc_version();
// The cores that this process may run on; at least 1.
unsigned usable_cores();

struct Account {
    std::string name;
    fs::path home;
    unsigned user = 0;
    std::vector<unsigned> groups{};  // the primary one first
};
// Nothing when the effective user has no entry in the user database.
std::optional<Account> current_account();

}  // namespace cudaprov
