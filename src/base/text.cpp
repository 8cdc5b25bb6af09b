#include "base/text.hpp"

#include <fmt/core.h>

#include <cctype>

#include "base/path.hpp"

namespace cudaprov {

std::string trim(std::string_view text) {
    constexpr std::string_view k_space = " \t\r\n";
    const auto first = text.find_first_not_of(k_space);
    if (first == std::string_view::npos) return {};
    return std::string(text.substr(first, text.find_last_not_of(k_space) - first + 1));
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return result;
}

std::string upper(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return result;
}

Strings split(std::string_view text, std::string_view separators) {
    Strings parts;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of(separators), text.size());
        if (auto part = trim(text.substr(0, end)); !part.empty()) parts.push_back(std::move(part));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) result += separator;
        result += parts[i];
    }
    return result;
}

std::string join_words(const Strings& parts, std::string_view conjunction) {
    if (parts.size() < 2) return join(parts, "");
    return fmt::format("{} {} {}", join({parts.begin(), parts.end() - 1}, ", "), conjunction,
                       parts.back());
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string format_size(std::uint64_t bytes) {
    const auto value = static_cast<double>(bytes);
    if (value >= 1e9) return fmt::format("{:.1f} GB", value / 1e9);
    if (value >= 1e6) return fmt::format("{:.0f} MB", value / 1e6);
    if (value >= 1e3) return fmt::format("{:.0f} kB", value / 1e3);
    return fmt::format("{} B", bytes);
}

std::string last_lines(std::string_view text, std::size_t count) {
    const Strings lines = split(text, "\n");
    const auto kept = static_cast<std::ptrdiff_t>(std::min(count, lines.size()));
    return join({lines.end() - kept, lines.end()}, "\n");
}

std::string replace_all(std::string text, std::string_view part, std::string_view replacement) {
    for (auto at = text.find(part); !part.empty() && at != std::string::npos;
         at = text.find(part, at + replacement.size())) {
        text.replace(at, part.size(), replacement);
    }
    return text;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_alnum(char c) { return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool has_control_character(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char c) { return c < 0x20 || c == 0x7f; });
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row[b.size()];
}

std::string nearest(std::string_view word, const Strings& candidates) {
    const std::string wanted = lower(word);
    const auto best = std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
        const std::string known = lower(candidate);
        // "torch" and "cudatoolkit" are far from "pytorch" and "cuda" by edits alone.
        const bool overlaps = wanted.size() > 2 && known.size() > 2 &&
                              (contains(known, wanted) || contains(wanted, known));
        return std::min<std::size_t>(2 * edit_distance(wanted, known), overlaps ? 3 : SIZE_MAX);
    });
    return best == candidates.end() ? std::string() : *best;
}

std::string did_you_mean(std::string_view word, const Strings& candidates) {
    const std::string guess = nearest(word, candidates);
    const bool close =
        edit_distance(lower(word), lower(guess)) <= std::min<std::size_t>(2, guess.size() / 2) ||
        (word.size() > 2 && contains(guess, word));
    return close && !guess.empty() ? fmt::format("Did you mean '{}'? ", guess) : "";
}

std::string shell_quote(std::string_view text) {
    const auto plain = [](char c) { return is_alnum(c) || has(std::string_view("_-./=:,+@"), c); };
    if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
    std::string quoted = "'";
    for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

std::string typed_word(std::string_view text) {
    if (!k_on_windows) return shell_quote(text);
    const auto plain = [](char c) { return is_alnum(c) || has(std::string_view("_-./\\:+"), c); };
    if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
    return '"' + replace_all(std::string(text), "\"", "\"\"") + '"';
}

std::string redact_credentials(std::string text) {
    for (auto at = text.find("://"); at != std::string::npos; at = text.find("://", at)) {
        at += 3;
        const auto authority = text.substr(at, text.find_first_of("/ \t\r\n", at) - at);
        if (const auto sign = authority.rfind('@'); sign != std::string::npos) {
            text.replace(at, sign, "****");
        }
    }
    return text;
}

}  // namespace cudaprov
