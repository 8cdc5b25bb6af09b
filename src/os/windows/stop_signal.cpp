#include "os/stop_signal.hpp"

#include <atomic>

#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

std::atomic<bool> has_come = false;

HANDLE wake_event() {
    static HANDLE event = ::CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

// It runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
    if (has_come.exchange(true) && event == CTRL_C_EVENT) die_of_stop_signal();
    end_wait_for_stop_signal();
    // Once the window is closed, the process ends as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void catch_stop_signals() { ::SetConsoleCtrlHandler(on_console_event, TRUE); }

bool has_stop_signal() { return has_come; }

void wait_for_stop_signal() { ::WaitForSingleObject(wake_event(), INFINITE); }

void end_wait_for_stop_signal() { ::SetEvent(wake_event()); }

void die_of_stop_signal() {
    ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    ::ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace cudaprov
