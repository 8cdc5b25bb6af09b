#include "../own_process.hpp"

#include <doctest/doctest.h>
#include <process.h>
#include <windows.h>

#include <bit>
#include <cstdlib>

#include "os/standard_streams.hpp"

namespace cudaprov {

void set_own_variable(const std::string& name, const std::string& value) {
    ::_putenv_s(name.c_str(), value.c_str());
}

// GenerateConsoleCtrlEvent would reach every program of the console. Windows delivers the event to
// each by starting a thread at this function.
void send_stop_signal() {
    const auto routine = std::bit_cast<LPTHREAD_START_ROUTINE>(
        ::GetProcAddress(::GetModuleHandleW(L"kernelbase.dll"), "CtrlRoutine"));
    REQUIRE(routine != nullptr);
    static_assert(CTRL_C_EVENT == 0);
    HANDLE thread = ::CreateThread(nullptr, 0, routine, nullptr, 0, nullptr);
    ::WaitForSingleObject(thread, INFINITE);
    ::CloseHandle(thread);
}

bool has_died_of_stop_signal(const ProcessResult& result) {
    return static_cast<DWORD>(result.signal) == STATUS_CONTROL_C_EXIT;
}

TEST_CASE("sleeper" * doctest::skip()) {
    write_to_stream(k_standard_output, std::to_string(::GetCurrentProcessId()) + "\n");
    ::Sleep(60'000);
}

TEST_CASE("sleeper's parent" * doctest::skip()) {
    ::_wspawnl(_P_WAIT, this_executable().c_str(), L"unit_tests", L"--no-skip", L"--no-intro",
               L"--no-version", L"--test-case=sleeper", nullptr);
}

Strings program_with_sleeping_child() { return command_for_test("sleeper's parent"); }

}  // namespace cudaprov
