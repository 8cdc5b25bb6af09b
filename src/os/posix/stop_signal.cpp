#include "os/stop_signal.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

namespace cudaprov {
namespace {

// The signal handler uses only these, which stay valid while the process exits.
std::atomic<int> received_signal = 0;
std::atomic<std::time_t> signalled_at = 0;
sem_t wake_watcher;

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

}  // namespace

void catch_stop_signals() {
    ::sem_init(&wake_watcher, 0, 0);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        // nohup, and a shell that starts a background job, ignore one on purpose.
        struct sigaction before {};
        ::sigaction(signal, nullptr, &before);
        if (before.sa_handler != SIG_IGN) std::signal(signal, on_signal);
    }
}

bool has_stop_signal() { return received_signal != 0; }

void wait_for_stop_signal() {
    while (::sem_wait(&wake_watcher) != 0) continue;
}

void end_wait_for_stop_signal() { ::sem_post(&wake_watcher); }

void die_of_stop_signal() {
    die_of(received_signal);
    // The first process of a container is spared by signals that it does not handle.
    ::_exit(128 + received_signal);
}

}  // namespace cudaprov
