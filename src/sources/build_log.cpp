#include "sources/build_log.hpp"

#include <deque>
#include <fstream>

#include "base/text.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_lines_shown = 4;

std::optional<std::uint64_t> number_in(const std::string& text) {
    const std::string digits = join(split(text, ", "), "");
    if (digits.empty() || digits.size() > 12 || !std::ranges::all_of(digits, is_digit))
        return std::nullopt;
    return std::stoull(digits);
}

bool starts_with_any(std::string_view line, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return line.starts_with(start); });
}

bool is_bazels(std::string_view line) {
    return starts_with_any(line, {"ERROR:", "FATAL:", "FAILED:", "INFO:", "WARNING:", "DEBUG:",
                                  "Target ", "Use --", "[", "____"});
}

bool is_tools_error(const std::string& line) {
    if (is_bazels(line) || contains(line, "warning")) return false;
    static const Strings k_marks{": error",
                                 "fatal error",
                                 "fatal   :",
                                 "Error: ",
                                 "undefined reference",
                                 "Error in ",
                                 "#error",
                                 "internal compiler error"};
    return std::ranges::any_of(k_marks, [&](const auto& mark) { return contains(line, mark); });
}

// One error, and the lines that follow it until Bazel speaks again.
struct Excerpt {
    Strings lines;
    bool open = false;

    void candidate(const std::string& line, bool is_error) {
        if (lines.empty() && is_error) {
            open = true;
        } else if (is_bazels(line) || lines.size() == k_lines_shown) {
            open = false;
        }
        if (open) lines.push_back(line);
    }
};

}  // namespace

std::optional<BuildCount> last_count(const fs::path& log) {
    constexpr std::uint64_t k_tail = 16384;
    const std::uint64_t size = file_facts(log).value_or(FileFacts()).size;
    std::ifstream file(log);
    file.seekg(static_cast<std::streamoff>(size - std::min(size, k_tail)));
    std::optional<BuildCount> count;
    for (std::string line; std::getline(file, line);) {
        line.erase(0, line.find_first_not_of("_ "));
        if (!line.starts_with('[') || !contains(line, "]")) continue;
        const Strings halves = split(line.substr(1, line.find(']') - 1), "/");
        if (halves.size() != 2) continue;
        const auto done = number_in(halves[0]);
        const auto total = number_in(halves[1]);
        if (done && total) count = {*done, *total};
    }
    return count;
}

std::string first_error(const fs::path& log) {
    Excerpt of_tool;
    Excerpt of_bazel;
    std::deque<std::string> end;
    std::ifstream file(log);
    for (std::string line; std::getline(file, line);) {
        if (trim(line).empty()) continue;
        // What a step that succeeded has printed is no error, whatever its words.
        if (line.starts_with("ERROR:") && of_bazel.lines.empty()) of_tool = {};
        of_bazel.candidate(line, starts_with_any(line, {"ERROR:", "FATAL:"}));
        of_tool.candidate(line, is_tools_error(line));
        end.push_back(std::move(line));
        if (end.size() > k_lines_shown) end.pop_front();
    }
    if (!of_tool.lines.empty()) return join(of_tool.lines, "\n");
    return join(of_bazel.lines.empty() ? Strings(end.begin(), end.end()) : of_bazel.lines, "\n");
}

std::string first_compiler_error(const fs::path& log) {
    Excerpt excerpt;
    std::ifstream file(log);
    for (std::string line; std::getline(file, line);) {
        if (!trim(line).empty()) excerpt.candidate(line, is_tools_error(line));
    }
    return excerpt.lines.empty() ? first_error(log) : join(excerpt.lines, "\n");
}

}  // namespace cudaprov
