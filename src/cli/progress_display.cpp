#include "cli/progress_display.hpp"

#include <fmt/core.h>

#include "cli/terminal.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_clear_line = "\r\x1b[K";

double share_of(std::uint64_t done, std::uint64_t total) {
    return total == 0 ? 0 : static_cast<double>(done) / static_cast<double>(total);
}

}  // namespace

std::string ProgressDisplay::Step::state() const {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - started);
    return fmt::format("{}{}{} s", amount, amount.empty() ? "" : ", ", seconds.count());
}

void ProgressDisplay::begin(const std::string& label, std::uint64_t total_bytes) {
    const std::scoped_lock guard(m_mutex);
    m_steps[std::this_thread::get_id()].push_back({label, total_bytes});
    if (err().is_terminal()) {
        draw_bar();
    } else {
        err().line(label + "...");
    }
}

void ProgressDisplay::update(const std::function<void(Step&)>& change) {
    const std::scoped_lock guard(m_mutex);
    const auto own = m_steps.find(std::this_thread::get_id());
    if (own == m_steps.end()) return;
    Step& step = own->second.back();
    change(step);
    const std::chrono::milliseconds pause(err().is_terminal() ? 100 : 15000);
    if (Clock::now() - step.shown < pause) return;
    step.shown = Clock::now();
    if (err().is_terminal()) {
        draw_bar();
    } else {
        err().line(fmt::format("{}: {}", step.label, step.state()));
    }
}

void ProgressDisplay::advance(std::uint64_t bytes) {
    update([&](Step& step) {
        step.share = share_of(bytes, step.total_bytes);
        step.amount =
            bytes == 0
                ? ""
                : format_size(bytes) +
                      (bytes < step.total_bytes ? " of ~" + format_size(step.total_bytes) : "");
    });
}

void ProgressDisplay::advance(std::uint64_t bytes, std::size_t done, std::size_t total) {
    update([&](Step& step) {
        step.share = share_of(done, total);
        step.amount = fmt::format("{} of {}{}", done, counted(total, "package"),
                                  bytes == 0 ? "" : ", " + format_size(bytes));
    });
}

void ProgressDisplay::count(std::uint64_t done, std::uint64_t total) {
    update([&](Step& step) {
        step.share = share_of(done, total);
        step.amount = done == 0 ? "" : fmt::format("step {} of {}", done, total);
    });
}

void ProgressDisplay::end(bool succeeded) {
    const std::scoped_lock guard(m_mutex);
    auto& own = m_steps.at(std::this_thread::get_id());
    Step step = std::move(own.back());
    own.pop_back();
    if (own.empty()) m_steps.erase(std::this_thread::get_id());
    step.amount.clear();
    if (err().is_terminal()) err().write(k_clear_line);
    err().line(
        fmt::format("{}: {} after {}", step.label, succeeded ? "done" : "failed", step.state()));
}

void ProgressDisplay::note(const std::string& text) {
    const std::scoped_lock guard(m_mutex);
    if (err().is_terminal()) err().write(k_clear_line);
    err().paragraph(err().paint(Colour::yellow, "note: "), 6, text);
}

// Steps that run side by side take turns on the line.
void ProgressDisplay::draw_bar() {
    constexpr std::size_t k_width = 20;
    constexpr std::size_t k_runner = 3;
    const auto turn = Clock::now().time_since_epoch() / std::chrono::seconds(2);
    const Step& step = std::next(m_steps.begin(), turn % std::ssize(m_steps))->second.back();
    std::string bar(k_width, ' ');
    if (step.share > 0) {
        // The total is an estimate, so the bar is full only when the step has ended.
        const auto filled = std::min(static_cast<std::size_t>(step.share * k_width), k_width - 1);
        bar.replace(0, filled + 1, std::string(filled, '=') + ">");
    } else {
        bar.replace(m_frame++ % (k_width - k_runner + 1), k_runner, "<=>");
    }
    // The amounts matter more than the end of a long label.
    const std::string state = step.state();
    const std::size_t width = err().width() - 1;
    const std::size_t room = width - std::min(width, k_width + state.size() + 5);
    const std::string line = fmt::format("[{}] {}  {}", bar, step.label.substr(0, room), state);
    err().write(std::string(k_clear_line) + line.substr(0, width));
}

}  // namespace cudaprov
