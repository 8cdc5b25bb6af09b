#include "os/file_access.hpp"
#include "os/file_status.hpp"
#include "os/names.hpp"
#include "os/utc_time.hpp"
#include "support.hpp"

namespace cudaprov {
namespace {

TEST_CASE("a file's status counts its hard links") {
    const TestFolder folder;
    const fs::path file = folder.write("file", "12345");
    fs::create_hard_link(file, folder.path() / "hard");
    const FileStatus status = try_lstat(folder.path() / "hard").value();
    CHECK(status.is_regular);
    CHECK(status.hard_links == 2);
    CHECK(status.size == 5);
    CHECK(try_stat(file).value().id == status.id);
    CHECK_FALSE(try_stat(folder.path() / "missing"));
    CHECK((read_access_error(folder.path() / "missing") == std::errc::no_such_file_or_directory));
}

TEST_CASE("a full disk is reported with its fix") {
    const Error error = to_io_error(
        fs::filesystem_error("", "/a", "/b", std::make_error_code(std::errc::no_space_on_device)));
    CHECK(std::string(error.what()) == "cannot change /b: No space left on device");
    CHECK(error.fix() == k_full_disk_advice);
}

TEST_CASE("globs, version names and times") {
    CHECK(matches_glob_ignoring_case("pci:v000010DEd*", "pci:v000010ded00001E04"));
    CHECK_FALSE(matches_glob("pci:v000010DEd*", "pci:v000010ded00001E04"));
    CHECK(is_newer_version_name("6.8.0-100-generic", "6.8.0-99-generic"));
    CHECK(format_utc_time(1'000'000'000, "%F %T") == "2001-09-09 01:46:40");
}

}  // namespace
}  // namespace cudaprov
