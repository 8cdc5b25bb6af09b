#pragma once

#include <optional>

#include "binary/byte_file.hpp"

namespace cudaprov {

constexpr std::string_view k_seven_zip_signature = "7z\xbc\xaf\x27\x1c";

// Where the 7z archive lies in a self-extracting program, or in a plain .7z. The file may end
// before the archive does. Nothing when it holds none.
std::optional<ByteRange> find_seven_zip(const ByteFile& file);

}  // namespace cudaprov
