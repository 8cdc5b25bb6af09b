#pragma once

#include <string_view>
#include <system_error>

#include "base/error.hpp"
#include "base/path.hpp"

namespace cudaprov {

class DiskFull : public Error {
public:
    using Error::Error;
};

// Windows renames and deletes nothing that another program has open.
class InUse : public Error {
public:
    explicit InUse(const fs::path& path)
        : Error("in-use", "another program is using " + path.string(),
                "Close the programs and terminals that use it, and try again.") {}
};

// What to do when a disk or a quota is full.
constexpr const char* k_full_disk_advice =
    "Free some space (`cudaprov gc` may), or set CUDAPROV_HOME to a folder on a larger disk.";

// Throws Error `io`, or DiskFull, with the message "cannot ACTION PATH: REASON".
[[noreturn]] void throw_io_error(std::string_view action, const fs::path& path,
                                 std::error_code reason);
// The same, with errno as the reason.
[[noreturn]] void throw_errno(std::string_view action, const fs::path& path);
// Words a failure of std::filesystem in the same way.
Error to_io_error(const fs::filesystem_error& error);

bool is_disk_full(std::error_code reason);
bool is_in_use(std::error_code reason);
// Whether the disk is full or has failed, so that no change of permissions would help.
bool is_storage_failure(std::error_code reason);

}  // namespace cudaprov
