#include <fcntl.h>

#include <set>

#include "os/file_access.hpp"
#include "os/file_contents.hpp"
#include "os/file_lock.hpp"
#include "os/file_status.hpp"
#include "os/names.hpp"
#include "os/process.hpp"
#include "os/process_info.hpp"
#include "os/utc_time.hpp"
#include "support.hpp"

namespace cudaprov {
namespace {

TEST_CASE("a file's status tells a hard link from a symlink") {
    const TestFolder folder;
    const fs::path file = folder.write("file", "12345");
    fs::create_hard_link(file, folder.path() / "hard");
    fs::create_symlink(file, folder.path() / "soft");
    const FileStatus status = try_lstat(folder.path() / "hard").value();
    CHECK(status.is_regular);
    CHECK(status.hard_links == 2);
    CHECK(status.size == 5);
    CHECK(try_stat(folder.path() / "soft").value().id == status.id);
    CHECK_FALSE(try_lstat(folder.path() / "soft").value().is_regular);
    CHECK_FALSE(try_stat(folder.path() / "missing"));
    CHECK((read_access_error(folder.path() / "missing") == std::errc::no_such_file_or_directory));
}

TEST_CASE("a record lock is seen only while it is held") {
    const TestFolder folder;
    const fs::path path = folder.write("lock", "");
    CHECK_FALSE(record_lock_holder(path));
    // Only this kind of lock conflicts within one process. It has no owner's id.
    const Descriptor file(::open(path.c_str(), O_RDWR | O_CLOEXEC));
    struct flock lock {};
    lock.l_type = F_WRLCK;
    REQUIRE(::fcntl(file.get(), F_OFD_SETLK, &lock) == 0);
    CHECK(record_lock_holder(path) == -1);
}

TEST_CASE("a process is described from its id") {
    const TestFolder folder;
    const fs::path path = folder.write("open file", "");
    const ByteStream opened = stream_file(path);
    CHECK(has(list_processes(), current_process_id()));
    CHECK(has(files_used_by(current_process_id()), path.string()));
    CHECK(parent_process(current_process_id()) == ::getppid());
    CHECK(process_name(current_process_id()) == "unit_tests");
    CHECK(process_name(-1).empty());
}

TEST_CASE("the large files that a command's children have open are offered for flushing") {
    const TestFolder folder;
    const std::string content(2 << 20, 'x');
    const fs::path large = real_path(folder.write("large", content));
    folder.write("closed", content);
    folder.write("small", "x");
    // The outer shell opens nothing, and the inner one waits until its files have been looked at.
    Command command{{"/bin/sh", "-c",
                     "(exec 3>>large 4>>small; until [ -e seen ]; do sleep 0.05; done); true"}};
    command.folder = folder.path();
    command.time_limit = std::chrono::seconds(60);
    std::set<fs::path> offered;
    command.is_kept = [&](const fs::path& path) {
        if (!is_within(path, large.parent_path())) return false;
        offered.insert(path);
        std::ignore = folder.write("seen", "");
        return true;
    };
    CHECK(run_command(command).ok());
    CHECK(offered == std::set{large});
    CHECK(read_file(large) == content);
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
