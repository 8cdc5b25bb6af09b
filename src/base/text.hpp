#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cudaprov {

using Strings = std::vector<std::string>;

std::string trim(std::string_view text);
std::string lower(std::string_view text);
std::string upper(std::string_view text);
// Trimmed, non-empty pieces between any of the `separators`.
Strings split(std::string_view text, std::string_view separators);
std::string join(const Strings& parts, std::string_view separator);
// "a", "a and b", "a, b and c".
std::string join_words(const Strings& parts, std::string_view conjunction = "and");
// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view noun);
std::string format_size(std::uint64_t bytes);
// The last `count` non-empty lines.
std::string last_lines(std::string_view text, std::size_t count);

std::string replace_all(std::string text, std::string_view part, std::string_view replacement);

bool contains(std::string_view text, std::string_view part);
bool is_digit(char c);
bool is_alnum(char c);
bool has_control_character(std::string_view text);

template <typename Range, typename Value>
bool has(const Range& range, const Value& value) {
    return std::find(range.begin(), range.end(), value) != range.end();
}

template <typename Value>
void add_once(std::vector<Value>& list, const Value& value) {
    if (!has(list, value)) list.push_back(value);
}

template <typename Value>
void append(std::vector<Value>& list, const std::vector<Value>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b);
// The closest of the `candidates`, ignoring case.
std::string nearest(std::string_view word, const Strings& candidates);

// "Did you mean 'x'? " when the nearest is near enough to be what was meant; else empty.
std::string did_you_mean(std::string_view word, const Strings& candidates);

// One word of a POSIX shell that stands for exactly `text`.
std::string shell_quote(std::string_view text);
// The same for a command that a message asks the user to type: on Windows, for cmd and PowerShell.
std::string typed_word(std::string_view text);
// Hides the `user:password@` of every URL in `text`.
std::string redact_credentials(std::string text);

}  // namespace cudaprov
