#pragma once

#include <optional>

#include "os/files.hpp"

namespace cudaprov {

struct BuildCount {
    std::uint64_t done = 0;
    std::uint64_t total = 0;
};

// Bazel's or Ninja's last "[1,204 / 9,310]" in the end of a log.
std::optional<BuildCount> last_count(const fs::path& log);

// The first error of a compiler, else of Bazel or a script, with the lines that belong to it; else
// the log's end. Bazel prints the whole failed command first, and follow-on errors after.
std::string first_error(const fs::path& log);

// The same for the log of pip and setuptools, which follow a compiler's error with many of their
// own.
std::string first_compiler_error(const fs::path& log);

}  // namespace cudaprov
