#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/path.hpp"

namespace cudaprov {

std::string host_name();
// As `uname -m` prints it, such as "x86_64".
std::string machine_architecture();
std::string glibc_version();
// The cores that this process may run on; at least 1.
unsigned usable_cores();

// Where this user's programs keep data: $XDG_DATA_HOME or its default, or %LOCALAPPDATA%.
fs::path users_data_folder();
// What "~" stands for.
fs::path users_home_folder();
inline std::string with_home_folder(const std::string& path) {
    const bool has_one = path.starts_with("~/") || (k_on_windows && path.starts_with("~\\"));
    return has_one ? users_home_folder().string() + path.substr(1) : path;
}
// Whether it is Windows' \\server\share, which std::filesystem takes for \server\share.
inline bool is_on_network(const fs::path& path) {
    return k_on_windows && fs::path(path).make_preferred().string().starts_with(R"(\\)");
}
// Throws InputError for such a path.
void require_local(const fs::path& path, const Position& at = {});
// Where an administrator keeps programs' settings: /etc, or %ProgramData%.
fs::path site_settings_folder();
// The most characters in a path that every program can open.
std::size_t longest_usable_path();

struct Account {
    std::string name;
    fs::path home;
    unsigned user = 0;
    std::vector<unsigned> groups{};  // the primary one first
};
// Nothing when the effective user has no entry in the user database.
std::optional<Account> current_account();

}  // namespace cudaprov
