#include "os/machine.hpp"

#include <gnu/libc-version.h>
#include <pwd.h>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <climits>

#include "os/process.hpp"

namespace cudaprov {
namespace {

utsname system_names() {
    utsname names{};
    ::uname(&names);
    return names;
}

}  // namespace

std::string host_name() { return system_names().nodename; }

std::string machine_architecture() { return system_names().machine; }

std::string glibc_version() { return ::gnu_get_libc_version(); }

unsigned usable_cores() {
    cpu_set_t allowed{};
    if (::sched_getaffinity(0, sizeof(allowed), &allowed) != 0) return 1;
    return static_cast<unsigned>(CPU_COUNT(&allowed));
}

fs::path users_data_folder() {
    const fs::path data = variable("XDG_DATA_HOME");
    return data.is_absolute() ? data : users_home_folder() / ".local/share";
}

fs::path users_home_folder() {
    if (std::string home = variable("HOME"); !home.empty()) return home;
    const auto account = current_account();
    return account ? account->home : "/";
}

void require_local(const fs::path& /*path*/, const Position& /*at*/) {}

fs::path site_settings_folder() { return "/etc"; }

std::size_t longest_usable_path() { return PATH_MAX - 1; }

std::optional<Account> current_account() {
    const passwd* entry = ::getpwuid(::geteuid());
    if (entry == nullptr) return std::nullopt;
    return Account{entry->pw_name, entry->pw_dir};
}

}  // namespace cudaprov
