#include "os/system_file.hpp"

#include "base/text.hpp"
#include "os/files.hpp"

namespace cudaprov {

std::string read_system_file(const fs::path& path, std::size_t limit) {
    return trim(try_read_file(path, limit).value_or(""));
}

}  // namespace cudaprov
