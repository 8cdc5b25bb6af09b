#include "os/io_error.hpp"

#include <fmt/core.h>

#include <cerrno>

namespace cudaprov {
namespace {

Error make_io_error(std::string_view action, const fs::path& path, std::error_code reason) {
    return {"io", fmt::format("cannot {} {}: {}", action, path.string(), reason.message()),
            is_disk_full(reason) ? k_full_disk_advice : ""};
}

}  // namespace

void throw_io_error(std::string_view action, const fs::path& path, std::error_code reason) {
    const Error error = make_io_error(action, path, reason);
    if (is_disk_full(reason)) throw DiskFull(error.id(), error.what(), error.fix());
    throw Error(error);
}

void throw_errno(std::string_view action, const fs::path& path) {
    throw_io_error(action, path, {errno, std::generic_category()});
}

Error to_io_error(const fs::filesystem_error& error) {
    return make_io_error("change", error.path2().empty() ? error.path1() : error.path2(),
                         error.code());
}

bool is_storage_failure(std::error_code reason) {
    return is_disk_full(reason) || reason == std::errc::io_error;
}

}  // namespace cudaprov
