#pragma once

#include <filesystem>

namespace cudaprov {

namespace fs = std::filesystem;

}  // namespace cudaprov
