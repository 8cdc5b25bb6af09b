#include "base/parallel.hpp"

#include <atomic>
#include <latch>
#include <thread>

#include "support.hpp"

namespace cudaprov {
namespace {

TEST_CASE("threads that end at once can be started from several threads") {
    constexpr std::size_t k_starters = 4;
    constexpr std::size_t k_rounds = 50;
    constexpr std::size_t k_threads = 16;
    std::atomic<std::size_t> calls = 0;
    const auto start_many = [&](std::size_t /*index*/) {
        for (std::size_t round = 0; round < k_rounds; ++round)
            run_in_parallel(
                k_threads, k_threads, [&](std::size_t /*index*/) { ++calls; }, [] {});
    };
    run_in_parallel(k_starters, k_starters, start_many, [] {});
    CHECK(calls == k_starters * k_rounds * k_threads);
}

TEST_CASE("parallel work does each index once, on as many threads as it may") {
    constexpr std::size_t k_threads = 3;
    std::vector<int> calls(300);
    std::vector<std::thread::id> threads(calls.size());
    std::latch all_started(k_threads);
    const auto work = [&](std::size_t index) {
        if (index < k_threads) all_started.arrive_and_wait();
        ++calls[index];
        threads[index] = std::this_thread::get_id();
    };
    run_in_parallel(calls.size(), k_threads, work, [] {});
    CHECK(calls == std::vector(calls.size(), 1));
    CHECK(std::set(threads.begin(), threads.end()).size() == k_threads);
}

TEST_CASE("parallel work goes on after a failure, and throws that of the lowest index") {
    std::atomic<int> calls = 0;
    const auto work = [&](std::size_t index) {
        ++calls;
        if (index % 10 == 7) throw Error("test", std::to_string(index));
    };
    CHECK_THROWS_WITH(run_in_parallel(50, 4, work, [] {}), "7");
    CHECK(calls == 50);
}

TEST_CASE("parallel work ticks on the calling thread while it waits") {
    std::atomic_flag has_ticked;
    std::thread::id ticked_on;
    const auto tick = [&] {
        ticked_on = std::this_thread::get_id();
        has_ticked.test_and_set();
    };
    const auto work = [&](std::size_t /*index*/) {
        while (!has_ticked.test()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    };
    run_in_parallel(2, 2, work, tick);
    CHECK(ticked_on == std::this_thread::get_id());
}

}  // namespace
}  // namespace cudaprov
