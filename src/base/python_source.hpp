#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace cudaprov {

struct PythonToken {
    enum class Kind : std::uint8_t { word, string, sign };
    Kind kind;
    std::string_view text;  // a string's is without its prefix and its quotes
    int line;
    bool is_formatted = false;  // an f-string

    [[nodiscard]] bool is(std::string_view other) const {
        return kind != Kind::string && text == other;
    }
};

using PythonTokens = std::span<const PythonToken>;

// Calls `take` with the indent and the tokens of each logical line. Any text is accepted, since
// projects hold Python 2, templates and files that never ran.
void for_each_statement(std::string_view source,
                        const std::function<void(std::size_t, PythonTokens)>& take);

}  // namespace cudaprov
