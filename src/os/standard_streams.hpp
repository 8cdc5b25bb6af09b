#pragma once

#include <optional>
#include <string_view>

namespace cudaprov {

// The values are the streams' descriptors.
enum StandardStream : int { k_standard_input, k_standard_output, k_standard_error };

bool is_terminal(StandardStream stream);
// In columns; nothing when the stream is not a terminal, or the terminal does not say.
std::optional<std::size_t> terminal_width(StandardStream stream);
// Writes all of `text`, unbuffered. Returns 0 or errno.
int write_to_stream(StandardStream stream, std::string_view text);

// Opens the null device for each standard stream that is closed. Otherwise the next file to be
// opened would take its number, and get what is printed.
void open_closed_streams();

}  // namespace cudaprov
