#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

namespace cudaprov {

void run_in_parallel(std::size_t count, std::size_t most_threads,
                     const std::function<void(std::size_t)>& work,
                     const std::function<void()>& tick) {
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
        }
    };
    std::vector<std::future<void>> threads(std::min(count, std::max<std::size_t>(most_threads, 1)));
    for (auto& thread : threads) thread = in_background(drain);
    for (const auto& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) tick();
    }
    for (const auto& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace cudaprov
