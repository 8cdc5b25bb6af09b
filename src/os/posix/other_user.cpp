#include "os/other_user.hpp"

#include <grp.h>
#include <pwd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <sstream>

#include "os/process.hpp"
#include "os/system_file.hpp"

namespace cudaprov {
namespace {

bool exists_in_namespace(unsigned user) {
    std::istringstream map(read_system_file("/proc/self/uid_map"));
    bool has_map = false;
    for (std::uint64_t first = 0, outside = 0, count = 0; map >> first >> outside >> count;) {
        if (user >= first && user - first < count) return true;
        has_map = true;
    }
    return !has_map;
}

Account account_of(const passwd& entry) {
    constexpr int k_most_groups = 1024;
    int count = k_most_groups;
    std::vector<unsigned> groups(k_most_groups);
    ::getgrouplist(entry.pw_name, entry.pw_gid, groups.data(), &count);
    groups.resize(static_cast<std::size_t>(std::min(count, k_most_groups)));
    groups.insert(groups.begin(), entry.pw_gid);
    return {entry.pw_name, entry.pw_dir, entry.pw_uid, groups};
}

}  // namespace

std::optional<Account> unprivileged_account() {
    if (!is_root()) return std::nullopt;
    constexpr unsigned k_nobody = 65534;
    const auto caller =
        static_cast<unsigned>(std::strtoul(variable("SUDO_UID").c_str(), nullptr, 10));
    const passwd* entry = caller == 0 ? nullptr : ::getpwuid(caller);
    Account account =
        entry == nullptr ? Account{"nobody", {}, k_nobody, {k_nobody}} : account_of(*entry);
    if (!exists_in_namespace(account.user)) return std::nullopt;
    return account;
}

bool become(const Account& account) {
    return ::setgroups(account.groups.size(), account.groups.data()) == 0 &&
           ::setgid(account.groups[0]) == 0 && ::setuid(account.user) == 0;
}

bool can_read_as(const Account& account, const fs::path& path) {
    const int mode = is_folder(path) ? R_OK | X_OK : R_OK;
    const pid_t pid = ::fork();
    if (pid < 0) throw_errno("check access to", path);
    if (pid == 0) ::_exit(become(account) && ::access(path.c_str(), mode) == 0 ? 0 : 1);
    int status = 0;
    while (::waitpid(pid, &status, 0) < 0) {
        if (errno != EINTR) throw_errno("check access to", path);
    }
    return status == 0;
}

void give_to(const Account& account, const fs::path& path) {
    // The content goes first, since the new owner can change a folder at once.
    if (link_target(path).empty() && is_folder(path)) {
        for (const auto& inner : list_folder(path)) give_to(account, inner);
    }
    if (::lchown(path.c_str(), account.user, account.groups[0]) != 0)
        throw_errno("change the owner of", path);
}

}  // namespace cudaprov
