#include "os/trust.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cudaprov {
namespace {

fs::path first_unsafe_part(const fs::path& whole, unsigned also_trusted) {
    // In a user namespace, the machine's own root shows as somebody else.
    struct stat top {};
    ::stat("/", &top);
    fs::path part;
    for (const auto& name : whole) {
        part /= name;
        struct stat facts {};
        if (::lstat(part.c_str(), &facts) != 0) break;
        if (facts.st_uid != 0 && facts.st_uid != top.st_uid && facts.st_uid != also_trusted)
            return part;
        // A user's own group usually has only that user.
        const bool group_writes = (facts.st_mode & S_IWGRP) != 0 && facts.st_gid != 0 &&
                                  (also_trusted == 0 || facts.st_uid != also_trusted);
        // In /tmp and its like, nobody can replace another's file.
        const bool is_guarded = (facts.st_mode & S_ISVTX) != 0 && part != whole;
        if (!S_ISLNK(facts.st_mode) && !is_guarded &&
            (group_writes || (facts.st_mode & S_IWOTH) != 0))
            return part;
    }
    return {};
}

// Whether each folder above the file is open to all, or is that user's own.
bool is_within_reach(const fs::path& file, uid_t user) {
    for (fs::path folder = file.parent_path(); folder != folder.root_path();
         folder = folder.parent_path()) {
        struct stat facts {};
        if (::lstat(folder.c_str(), &facts) != 0) return false;
        if ((facts.st_mode & S_IXOTH) == 0 && (user == 0 || facts.st_uid != user)) return false;
    }
    return true;
}

}  // namespace

fs::path part_that_others_can_change(const fs::path& path, unsigned also_trusted) {
    const fs::path as_named = first_unsafe_part(fs::absolute(path), also_trusted);
    return as_named.empty() ? first_unsafe_part(real_path(path), also_trusted) : as_named;
}

void claim_folder(const fs::path& folder) {
    if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) throw_errno("create", folder);
    if (!part_that_others_can_change(folder, ::geteuid()).empty())
        throw Error("in-the-way", folder.string() + " is another user's", "Have it deleted.");
}

ByteStream stream_file_to_publish(const fs::path& path) {
    const fs::path part = ::geteuid() == 0 ? part_that_others_can_change(path) : "";
    if (part.empty()) return stream_file(path);
    // By descriptor, since that user can put any other file at the path meanwhile.
    const Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC));
    const fs::path opened = fmt::format("/proc/self/fd/{}", file.get());
    struct stat facts {};
    struct stat user {};
    if (!file || ::fstat(file.get(), &facts) != 0 || ::lstat(part.c_str(), &user) != 0)
        throw_errno("read", path);
    const fs::path real = link_target(opened);
    const bool is_theirs = user.st_uid != 0 && facts.st_uid == user.st_uid;
    const bool is_public = (facts.st_mode & S_IROTH) != 0 && is_within_reach(real, user.st_uid);
    if (S_ISREG(facts.st_mode) && (is_theirs || is_public)) return stream_file(opened);
    throw InputError("untrusted-file",
                     fmt::format("root does not copy {}: another user can change {}, and it leads "
                                 "to a file that is not everyone's to read",
                                 path.string(), part.string()),
                     "Replace the link by the file, or copy the folder to where only root can "
                     "change it.");
}

}  // namespace cudaprov
