#pragma once

#include <functional>
#include <string>

#include "os/process_id.hpp"

namespace cudaprov {

// SIGINT, SIGTERM, SIGHUP and SIGPIPE end this process in order. A thread waits for the end of an
// Uninterrupted scope, kills each WatchedChild, calls the undo, and then lets the
// signal take its course. A second Ctrl-C cuts that short. A signal that was ignored stays so.
// Calling this again does nothing.
void handle_interruptions();

struct InterruptionReport {
    // Called when the end has to wait for an Uninterrupted scope, with its `work`.
    std::function<void(const std::string&)> on_wait;
    std::function<void()> on_end;
};
void set_interruption_report(InterruptionReport report);

// What must be taken back should the process be interrupted; empty for nothing.
void set_interruption_undo(std::function<void()> undo);

bool is_interrupted();
// Never returns once a signal has come, except in an Uninterrupted scope or the undo.
void halt_if_interrupted();

// While it lives, an interruption waits. Scopes may nest.
class Uninterrupted {
public:
    explicit Uninterrupted(const char* work);
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();
};

// While it lives, an interruption kills the child that `start` returns, with all that it started.
class WatchedChild {
public:
    explicit WatchedChild(const std::function<ProcessId()>& start);
    WatchedChild(const WatchedChild&) = delete;
    WatchedChild& operator=(const WatchedChild&) = delete;
    ~WatchedChild();

    [[nodiscard]] ProcessId pid() const { return m_pid; }

private:
    ProcessId m_pid = 0;
};

}  // namespace cudaprov
