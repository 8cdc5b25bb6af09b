#include "os/interruption.hpp"

#include <atomic>
#include <mutex>
#include <set>
#include <thread>

#include "os/process_tree.hpp"
#include "os/stop_signal.hpp"

namespace cudaprov {
namespace {

thread_local int scopes = 0;

bool must_halt() { return scopes == 0 && has_stop_signal(); }

struct SharedState {
    std::atomic<const char*> work = "";
    // An Uninterrupted scope holds this, and the watcher takes it for good to end the process.
    std::mutex turn;
    std::function<void()> undo;
    // This guards the two members after it, which the watcher reads before it has its turn.
    std::mutex mutex;
    InterruptionReport report;
    std::set<ProcessId> children;
    std::thread watcher;

    // If a signal has come, the watcher ends the process, and the join does not return.
    ~SharedState() {
        if (!watcher.joinable()) return;
        end_wait_for_stop_signal();
        watcher.join();
    }
};

SharedState& shared() {
    static SharedState state;
    return state;
}

InterruptionReport copy_report(SharedState& state) {
    const std::scoped_lock lock(state.mutex);
    return state.report;
}

void end_when_signalled(SharedState& state) {
    wait_for_stop_signal();
    if (!has_stop_signal()) return;
    scopes = 1;
    if (!state.turn.try_lock()) {
        if (const auto on_wait = copy_report(state).on_wait) on_wait(state.work.load());
        state.turn.lock();
    }
    {
        const std::scoped_lock lock(state.mutex);
        for (const ProcessId child : state.children) kill_tree(child);
    }
    if (state.undo) state.undo();
    if (const auto on_end = copy_report(state).on_end) on_end();
    die_of_stop_signal();
}

}  // namespace

void handle_interruptions() {
    static std::once_flag once;
    std::call_once(once, [] {
        catch_stop_signals();
        shared().watcher = std::thread(end_when_signalled, std::ref(shared()));
    });
}

void set_interruption_report(InterruptionReport report) {
    const Uninterrupted scope("cudaprov");
    const std::scoped_lock lock(shared().mutex);
    shared().report = std::move(report);
}

void set_interruption_undo(std::function<void()> undo) {
    const Uninterrupted scope("cudaprov");
    shared().undo = std::move(undo);
}

bool is_interrupted() { return has_stop_signal(); }

void halt_if_interrupted() {
    while (must_halt()) std::this_thread::sleep_for(std::chrono::hours(1));
}

Uninterrupted::Uninterrupted(const char* work) {
    halt_if_interrupted();
    if (scopes++ > 0) return;
    shared().work = work;
    shared().turn.lock();
}

Uninterrupted::~Uninterrupted() {
    if (--scopes > 0) return;
    shared().turn.unlock();
    halt_if_interrupted();
}

WatchedChild::WatchedChild(const std::function<ProcessId()>& start) {
    handle_interruptions();
    {
        const std::scoped_lock lock(shared().mutex);
        if (!must_halt()) {
            m_pid = start();
            shared().children.insert(m_pid);
        }
    }
    halt_if_interrupted();
}

WatchedChild::~WatchedChild() {
    {
        const std::scoped_lock lock(shared().mutex);
        shared().children.erase(m_pid);
    }
    // A child that the signal ended has not failed, and nothing is to be tried in its place.
    halt_if_interrupted();
}

}  // namespace cudaprov
