#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cudaprov {

// The values are the streams' descriptors.
enum StandardStream : int { k_standard_input, k_standard_output, k_standard_error };

bool is_terminal(StandardStream stream);
// In columns; nothing when the stream is not a terminal, or the terminal does not say.
std::optional<std::size_t> terminal_width(StandardStream stream);
// Writes all of `text`, unbuffered. Returns 0 or errno.
int write_to_stream(StandardStream stream, std::string_view text);

// The text in the encoding in which cmd.exe reads a program's output; nothing when that lacks one
// of its characters. Elsewhere it stays UTF-8.
std::optional<std::string> in_console_encoding(const std::string& text);
// Opens the null device for each standard stream that is closed. Otherwise the next file to be
// opened would take its number, and get what is printed. On Windows, it also keeps the C library
// from changing line endings, and the system from showing a failure in a window.
void prepare_standard_streams();

}  // namespace cudaprov
