#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace cudaprov {

// Splits a stream of bytes into lines of UTF-8 as a terminal would show them: no colour codes, no
// control characters, and one space between words. A long line comes in several fragments.
class LogLines {
public:
    // `continues` is true for all but the first fragment of a long line.
    using Reader = std::function<void(std::string_view text, std::uint64_t number, bool continues)>;

    explicit LogLines(Reader reader) : m_reader(std::move(reader)) {}

    void add(std::string_view bytes);
    void finish();

private:
    enum class Encoding : std::uint8_t { unknown, narrow, little_endian, big_endian };

    void decode_pending();
    void split_lines(std::string_view text);
    void end_fragment(bool line_ends);

    Reader m_reader;
    Encoding m_encoding = Encoding::unknown;
    std::string m_pending;  // not yet decoded
    std::string m_line;
    std::string m_shown;
    std::uint64_t m_number = 1;
    bool m_continues = false;
};

}  // namespace cudaprov
