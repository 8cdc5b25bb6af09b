#include <fcntl.h>
#include <unistd.h>

#include <set>

#include "../support.hpp"
#include "os/file_contents.hpp"
#include "os/file_lock.hpp"
#include "os/file_status.hpp"
#include "os/process.hpp"
#include "os/process_info.hpp"

namespace cudaprov {
namespace {

TEST_CASE("a file's status tells a symlink from its target") {
    const TestFolder folder;
    const fs::path file = folder.write("file", "12345");
    fs::create_symlink(file, folder.path() / "soft");
    CHECK(try_stat(folder.path() / "soft").value().id == try_lstat(file).value().id);
    CHECK_FALSE(try_lstat(folder.path() / "soft").value().is_regular);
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

TEST_CASE("a shell reads a quoted word back unchanged") {
    for (const std::string text : {"plain", "a b", "it's", "$(false)", "`false`", "*", "", "\\"}) {
        CHECK(run_command({{"/bin/sh", "-c", "printf %s " + shell_quote(text)}}).out == text);
    }
}

TEST_CASE("a command's end is reported as it happened") {
    const ProcessResult failed = run_command({{"/bin/sh", "-c", "echo out; echo err >&2; exit 3"}});
    CHECK(failed.out == "out\n");
    CHECK(failed.err == "err\n");
    CHECK(failed.ending() == "exited with 3");
    CHECK_HAS(run_command({{"/bin/sh", "-c", "kill -SEGV $$"}}).ending(), "crashed");
    CHECK_HAS(run_command({{"/no/such/program"}}).err, "cannot start /no/such/program");

    Command endless{{"/bin/sh", "-c", "while :; do echo y; done"}};
    endless.time_limit = std::chrono::seconds(1);
    CHECK(run_command(endless).timed_out);
}

}  // namespace
}  // namespace cudaprov
