#include "os/interruption.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <mutex>
#include <set>
#include <thread>

#include "os/process_tree.hpp"

namespace cudaprov {
namespace {

// The signal handler uses only these, which stay valid while the process exits.
std::atomic<int> received_signal = 0;
std::atomic<std::time_t> signalled_at = 0;
sem_t wake_watcher;

thread_local int scopes = 0;

bool must_halt() { return scopes == 0 && received_signal != 0; }

void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_signal(int signal) {
    int none = 0;
    if (received_signal.compare_exchange_strong(none, signal)) {
        signalled_at = std::time(nullptr);
        ::sem_post(&wake_watcher);
        return;
    }
    // `timeout` and sudo can deliver one signal twice.
    if (signal == SIGINT && std::time(nullptr) > signalled_at + 1) die_of(signal);
}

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
        ::sem_post(&wake_watcher);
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
    while (::sem_wait(&wake_watcher) != 0) continue;
    if (received_signal == 0) return;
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
    die_of(received_signal);
    // The first process of a container is spared by signals that it does not handle.
    ::_exit(128 + received_signal);
}

}  // namespace

void handle_interruptions() {
    static std::once_flag once;
    std::call_once(once, [] {
        ::sem_init(&wake_watcher, 0, 0);
        shared().watcher = std::thread(end_when_signalled, std::ref(shared()));
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
            // nohup, and a shell that starts a background job, ignore one on purpose.
            struct sigaction before {};
            ::sigaction(signal, nullptr, &before);
            if (before.sa_handler != SIG_IGN) std::signal(signal, on_signal);
        }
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

bool is_interrupted() { return received_signal != 0; }

void halt_if_interrupted() {
    while (must_halt()) ::pause();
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
