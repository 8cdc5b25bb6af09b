#pragma once

#include <string>
#include <string_view>

namespace cudaprov {

// Converts whole units, and ignores an odd last byte. A lone surrogate becomes U+FFFD.
std::string utf8_from_utf16(std::string_view bytes, bool big_endian);

}  // namespace cudaprov
