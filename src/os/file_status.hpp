#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "base/path.hpp"

namespace cudaprov {

// Two paths with the same id are names of one file.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    auto operator<=>(const FileId&) const = default;
};

struct FileStatus {
    FileId id;
    bool is_regular = false;
    bool is_owned_by_root = false;
    fs::perms permissions = fs::perms::none;
    std::uint64_t hard_links = 0;
    std::uint64_t size = 0;
    std::int64_t modified = 0;  // seconds since 1970
};

// Both give nothing after any failure. The first follows symlinks, and the second does not.
std::optional<FileStatus> try_stat(const fs::path& path);
std::optional<FileStatus> try_lstat(const fs::path& path);

}  // namespace cudaprov
