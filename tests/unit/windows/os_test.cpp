#include <windows.h>

#include "../support.hpp"
#include "os/process_info.hpp"
#include "os/standard_streams.hpp"

namespace cudaprov {
namespace {

TEST_CASE("a process is described from its id") {
    CHECK(has(list_processes(), current_process_id()));
    CHECK(has(files_used_by(current_process_id()), this_executable().string()));
    CHECK(process_name(current_process_id()) == "unit_tests.exe");
    CHECK(process_name(-1).empty());
}

TEST_CASE("crasher" * doctest::skip()) {
    ::TerminateProcess(::GetCurrentProcess(), STATUS_ACCESS_VIOLATION);
}

TEST_CASE("a command's end is reported as it happened") {
    const ProcessResult failed =
        run_command({{variable("COMSPEC"), "/d", "/c", "echo out&echo err>&2&exit 3"}});
    CHECK(trim(failed.out) == "out");
    CHECK(trim(failed.err) == "err");
    CHECK(failed.ending() == "exited with 3");
    CHECK_HAS(run_command({command_for_test("crasher")}).ending(), "access violation");
    CHECK_HAS(run_command({{"no-such-program"}}).err, "cannot start no-such-program");

    Command endless{command_for_test("sleeper")};
    endless.time_limit = std::chrono::seconds(1);
    CHECK(run_command(endless).timed_out);
}

TEST_CASE("printer" * doctest::skip()) {
    write_to_stream(k_standard_output, fmt::format("[{}]", __argv[__argc - 1]));
}

TEST_CASE("a program reads an argument back unchanged") {
    for (const std::string text :
         {"plain", "a b", "", "\"", "a\\\"b", "a b\\", "%PATH%", "*", "é李"}) {
        Command command{command_for_test("printer")};
        command.arguments.push_back(text);
        CHECK_HAS(run_command(command).out, "[" + text + "]");
    }
}

}  // namespace
}  // namespace cudaprov
