#pragma once

#include <string>

namespace cudaprov {

// This has moved to os/file_contents.hpp.
std::string decode_text_file(std::string bytes);

}  // namespace cudaprov
