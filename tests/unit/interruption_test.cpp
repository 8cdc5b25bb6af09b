#include "os/interruption.hpp"

#include <atomic>
#include <thread>

#include "os/process.hpp"
#include "os/process_info.hpp"
#include "support.hpp"

namespace cudaprov::interruption_test {
namespace {

void print_event(const std::string& event) { write_to_stream(k_standard_output, event + "\n"); }

void wait_until(const std::function<bool()>& condition) {
    for (int waits = 0; !condition() && waits < 1000; ++waits)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

// An interruption ends the process, so the next test runs this one in a process of its own.
TEST_CASE("the interrupted process" * doctest::skip()) {
    std::atomic<bool> is_waiting = false;
    std::atomic<bool> has_child = false;
    const auto on_wait = [&](const std::string& work) {
        print_event("waiting for " + work);
        is_waiting = true;
    };
    set_interruption_report({on_wait, [] { print_event("end"); }});
    set_interruption_undo([] { print_event("undo"); });
    const std::jthread worker([&] {
        // The grandchild would outlive this process unless the interruption killed it.
        Command command{program_with_sleeping_child()};
        command.on_tick = [&](std::string_view output) {
            if (output.empty() || has_child) return;
            print_event(trim(output));
            has_child = true;
        };
        run_command(command);
        print_event("the worker went on");
    });
    wait_until([&] { return has_child.load(); });
    {
        const Uninterrupted scope("the commit");
        send_stop_signal();
        wait_until([&] { return is_waiting.load(); });
        print_event("committed");
    }
    print_event("the main thread went on");
}

TEST_CASE("an interruption waits for its turn, kills the children, undoes, and ends the process") {
    Command command{command_for_test("the interrupted process")};
    command.time_limit = std::chrono::seconds(50);
    const ProcessResult result = run_command(command);
    CHECK(has_died_of_stop_signal(result));
    // A sanitizer reports here.
    CHECK(result.err == std::string());
    const Strings events = split(result.out, "\n");
    REQUIRE(events.size() > 1);
    CHECK(join({events.begin() + 1, events.end()}, ", ") ==
          "waiting for the commit, committed, undo, end");
    const auto has_ended = [&] { return process_start_token(std::stoi(events[0])).empty(); };
    wait_until(has_ended);
    CHECK(has_ended());
}

}  // namespace
}  // namespace cudaprov::interruption_test
