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

struct Shared {
    std::atomic<int> signal = 0;
    std::atomic<std::time_t> signalled_at = 0;
    sem_t wake{};
    std::atomic<const char*> work = "";
    // Held for an Uninterrupted scope, and for good by the thread that ends the process.
    std::mutex turn;
    std::function<void()> undo;
    InterruptionReport report;
    std::mutex children_mutex;
    std::set<pid_t> children;
};

// Never destroyed, as a signal may come while the process exits.
Shared& shared() {
    static auto* const k_shared = new Shared;
    return *k_shared;
}

thread_local int scopes = 0;

bool must_halt() { return scopes == 0 && shared().signal != 0; }

void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_signal(int signal) {
    int none = 0;
    if (shared().signal.compare_exchange_strong(none, signal)) {
        shared().signalled_at = std::time(nullptr);
        ::sem_post(&shared().wake);
        return;
    }
    // `timeout` and sudo can deliver one signal twice.
    if (signal == SIGINT && std::time(nullptr) > shared().signalled_at + 1) die_of(signal);
}

void end_when_signalled() {
    Shared& state = shared();
    while (::sem_wait(&state.wake) != 0) continue;
    scopes = 1;
    if (!state.turn.try_lock()) {
        if (state.report.on_wait) state.report.on_wait(state.work.load());
        state.turn.lock();
    }
    {
        const std::scoped_lock lock(state.children_mutex);
        for (const pid_t child : state.children) kill_tree(child);
    }
    if (state.undo) state.undo();
    if (state.report.on_end) state.report.on_end();
    die_of(state.signal);
    // The first process of a container is spared by signals that it does not handle.
    ::_exit(128 + state.signal);
}

}  // namespace

void handle_interruptions() {
    static std::once_flag once;
    std::call_once(once, [] {
        ::sem_init(&shared().wake, 0, 0);
        std::thread(end_when_signalled).detach();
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
    shared().report = std::move(report);
}

void set_interruption_undo(std::function<void()> undo) {
    const Uninterrupted scope("cudaprov");
    shared().undo = std::move(undo);
}

bool is_interrupted() { return shared().signal != 0; }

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

WatchedChild::WatchedChild(const std::function<pid_t()>& start) {
    handle_interruptions();
    {
        const std::scoped_lock lock(shared().children_mutex);
        if (!must_halt()) {
            m_pid = start();
            shared().children.insert(m_pid);
        }
    }
    halt_if_interrupted();
}

WatchedChild::~WatchedChild() {
    {
        const std::scoped_lock lock(shared().children_mutex);
        shared().children.erase(m_pid);
    }
    // A child that the signal ended has not failed, and nothing is to be tried in its place.
    halt_if_interrupted();
}

}  // namespace cudaprov
