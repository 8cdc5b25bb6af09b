#include "os/machine.hpp"

#include <gnu/libc-version.h>
#include <pwd.h>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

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

std::optional<Account> current_account() {
    const passwd* entry = ::getpwuid(::geteuid());
    if (entry == nullptr) return std::nullopt;
    return Account{entry->pw_name, entry->pw_dir};
}

}  // namespace cudaprov
