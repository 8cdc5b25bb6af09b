#pragma once

#include <functional>
#include <future>

namespace cudaprov {

// Use this in place of std::async. On Windows, gcc 15's runtime reads a new thread's handle from
// memory that the thread frees as it ends, so `work` waits until the start has returned.
template <typename Work>
auto in_background(Work work, std::launch policy = std::launch::async) {
    std::promise<void> started;
    auto result = std::async(policy, [start = started.get_future(), work = std::move(work)] {
        start.wait();
        return work();
    });
    started.set_value();
    return result;
}

// Calls `work` with each index below `count`, in order, on up to `most_threads` threads, while
// this one calls `tick` several times a second. A failure does not stop the other calls; the first
// is thrown when all have ended.
void run_in_parallel(std::size_t count, std::size_t most_threads,
                     const std::function<void(std::size_t)>& work,
                     const std::function<void()>& tick);

}  // namespace cudaprov
