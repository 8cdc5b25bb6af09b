#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/path.hpp"
#include "os/descriptor.hpp"
#include "os/io_error.hpp"

namespace cudaprov {

std::string read_file(const fs::path& path);
// Nothing only when there is no such file. Any other failure throws.
std::optional<std::string> read_file_if_present(const fs::path& path);
// For probing the machine, where any failure is an answer; errno says which. Stops after `limit`
// bytes.
std::optional<std::string> try_read_file(const fs::path& path, std::size_t limit = SIZE_MAX);
// Each call gives the next bytes, which are valid until the call after it; none at the end.
using ByteStream = std::function<std::string_view()>;
ByteStream stream_file(const fs::path& path);
ByteStream stream_input();
// A file in `folder` that has no name, and so is gone however this process ends.
class NamelessFile {
public:
    NamelessFile(const fs::path& folder, std::string_view start, const ByteStream& rest);
    [[nodiscard]] fs::path path() const;

private:
    Descriptor m_file;
};

// Sorted. Empty when there is no such folder; throws when it cannot be read.
std::vector<fs::path> list_folder(const fs::path& folder);
// The same, for a folder that may be someone else's: empty when this user may not look.
std::vector<fs::path> list_if_permitted(const fs::path& folder);
// Like list_folder, with whether each is a folder and no link. It asks nothing of each file. The
// paths have slashes on every system.
std::vector<std::pair<std::string, bool>> list_with_kinds(const fs::path& folder);
// All but the folders, at any depth, as paths from `folder` with slashes. No link is followed.
std::vector<std::string> files_below(const fs::path& folder);
// False when this user may not look.
bool is_surely_absent(const fs::path& path);

// To the functions from here to file_facts, a path behind a closed folder is absent. They throw on
// any other failure, such as an I/O error or a stale NFS handle.

// Empty when `path` is not a symlink.
fs::path link_target(const fs::path& path);
// True for a dangling symlink too.
bool path_taken(const fs::path& path);
// These follow symlinks.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);
// With every symlink resolved, as far as the path exists.
fs::path real_path(const fs::path& path);
// Compares names only, as the system does: Windows ignores their case.
bool is_within(const fs::path& path, const fs::path& folder);
// Whether a relative path stays below where it starts.
bool stays_inside(const fs::path& relative);

struct FileFacts {
    std::uint64_t size = 0;
    std::int64_t modified = 0;  // seconds since 1970
    std::uint64_t hard_links = 0;
    bool is_executable = false;
};
// Nothing unless `path` is, or links to, a regular file.
std::optional<FileFacts> file_facts(const fs::path& path);
// The same, but nothing for a symlink.
std::optional<FileFacts> plain_file_facts(const fs::path& path);
void set_modified(const fs::path& path, std::int64_t seconds);
// The bytes in the files below `folder`, which another process may be changing.
std::uint64_t folder_size(const fs::path& folder);

// An empty file, made in one step.
void create_marker(const fs::path& path);

// The name beside `path` for what is about to replace it, or for itself while it is deleted.
fs::path draft_of(const fs::path& path);
bool is_draft(const fs::path& path);

// Each of these five replaces `path` by one rename, so a reader sees the old or the new.
void copy_contents(const fs::path& original, const fs::path& path);
// This one is on the disk, name and content, when it returns.
void write_file(const fs::path& path, std::string_view content);
// Throws on Windows, where making one takes an administrator.
void write_symlink(const fs::path& path, const fs::path& target);
// A symlink, or on Windows a small file that names the target, through which no path leads.
void write_pointer(const fs::path& path, const fs::path& target);
// A hard link to `original`, or a copy with its mode and time where a link cannot be made.
void link_or_copy(const fs::path& original, const fs::path& path);

// Empty when `path` is not a pointer.
fs::path read_pointer(const fs::path& path);
// Where it leads. On Windows no path goes through a pointer.
inline fs::path follow_pointer(const fs::path& path) {
    return path.parent_path() / read_pointer(path);
}

// Unlike those of std::filesystem, these take paths of any length on Windows, and a rename there
// waits for a virus scanner to close the file. They replace a file, or an empty folder on Linux.
std::error_code try_rename(const fs::path& from, const fs::path& to);
// Throws InUse when Windows refuses because another program has `from`, or a file in it, open.
void rename_path(const fs::path& from, const fs::path& to);
std::error_code try_hard_link(const fs::path& original, const fs::path& path);
std::error_code try_create_folders(const fs::path& folder);
void create_folders(const fs::path& folder);
// Does nothing when there is no such file.
void remove_file(const fs::path& path);

// As root, gives a file or a link to the owner of its folder.
void give_to_folders_owner(const fs::path& path);
// Creates a folder and those above it, each given to the owner of the one that it is in.
void create_users_folder(const fs::path& folder);
// Like write_file, for a file in a user's folder: root gives it to the folder's owner.
void write_users_file(const fs::path& path, std::string_view content);
// Flushes the file system that holds `path`. Windows can flush only the files below it, one by one.
// It passes over those with the time `stamped`, since stamp_file and FileMaker flush theirs there.
void sync_file_system(const fs::path& path, std::optional<std::int64_t> stamped = {});
// Flushes one file, or the names in one folder.
void sync_path(const fs::path& path);
// Makes the creation, renaming or removal of `path` last through a power cut.
void sync_name(const fs::path& path);

// Like fs::remove_all, for a tree that may have read-only folders, as Bazel's do. Windows deletes
// no name of a loaded DLL, so that moves beside `path`, as a draft for a later command to clear.
void remove_tree(const fs::path& path);
// Takes a file or a folder from its place by one rename, which needs no free inode, and then
// deletes it.
void discard(const fs::path& path);

// Does nothing when `path` is not an empty folder.
void remove_empty_folder(const fs::path& path);

// Creates a folder in `parent` that only this user can enter, named `prefix` and a random suffix.
fs::path create_private_folder(const fs::path& parent, const std::string& prefix);

// A new folder that is deleted with its content unless keep() is called.
class ScratchFolder {
public:
    // Replaces whatever is at `path`.
    explicit ScratchFolder(fs::path path);
    // Takes over a folder that exists, as it is.
    static ScratchFolder adopt(fs::path path) { return {std::move(path), false}; }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const fs::path& path() const { return m_path; }
    void keep() { m_kept = true; }

private:
    ScratchFolder(fs::path path, bool kept) : m_path(std::move(path)), m_kept(kept) {}

    fs::path m_path;
    bool m_kept = false;
};

}  // namespace cudaprov
