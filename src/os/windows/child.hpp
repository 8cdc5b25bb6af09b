#pragma once

#include <array>

#include "os/process.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov::win32 {

// A program in a job object of its own. When the job is closed, as it is however this process ends,
// Windows kills the program with all that it has started.
class Child {
public:
    // Its standard input, output and error. A null one is closed.
    using Streams = std::array<HANDLE, 3>;

    // Starts nothing when it fails, which start_error then tells.
    Child(const Command& command, const Streams& streams, DWORD flags = 0);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    [[nodiscard]] DWORD start_error() const { return m_start_error; }
    [[nodiscard]] ProcessId pid() const { return m_pid; }
    // Whether it has ended by then.
    [[nodiscard]] bool wait(DWORD milliseconds) const;
    [[nodiscard]] DWORD exit_code() const;
    // Lets what still runs in the job outlive it.
    void release() const;

private:
    Descriptor m_job;
    Descriptor m_process;
    ProcessId m_pid = 0;
    DWORD m_start_error = 0;
};

}  // namespace cudaprov::win32
