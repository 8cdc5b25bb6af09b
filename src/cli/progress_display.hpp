#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "base/progress.hpp"

namespace cudaprov {

// Progress on standard error: a bar on a terminal, plain lines in a pipe.
class ProgressDisplay final : public Progress {
public:
    void begin(const std::string& label, std::uint64_t total_bytes) override;
    void advance(std::uint64_t bytes) override;
    void advance(std::uint64_t bytes, std::size_t done, std::size_t total) override;
    void count(std::uint64_t done, std::uint64_t total) override;
    void end(bool succeeded) override;
    void note(const std::string& text) override;

private:
    using Clock = std::chrono::steady_clock;

    struct Step {
        std::string label;
        std::uint64_t total_bytes = 0;
        Clock::time_point started = Clock::now();
        Clock::time_point shown = started;
        std::string amount{};  // "1.2 GB of ~3 GB"
        double share = 0;      // of the work that is done; 0 when unknown

        [[nodiscard]] std::string state() const;
    };

    // Changes this thread's innermost step, if it has one, and shows it when that is due.
    void update(const std::function<void(Step&)>& change);
    void draw_bar();

    std::mutex m_mutex;
    std::map<std::thread::id, std::vector<Step>> m_steps;
    std::size_t m_frame = 0;
};

}  // namespace cudaprov
