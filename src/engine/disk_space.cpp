#include "engine/disk_space.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace cudaprov {

void require_disk_space(const Home& home, const Steps& steps, Progress& progress) {
    std::uint64_t packed = 0;
    for (const auto& step : steps_of<Install>(steps)) packed += step.downloads ? step.bytes : 0;
    std::error_code error;
    const fs::space_info space = fs::space(home.root, error);
    // Some network file systems report no size.
    if (packed == 0 || error || space.capacity == 0) return;
    const std::uint64_t free = space.available + folder_size(home.downloads());
    // Unpacked, the least compressed of these archives is half as large again, and most are not
    // twice that.
    const std::uint64_t least = packed + packed / 2;
    if (free >= 2 * least) return;
    const std::string words =
        fmt::format("{} has {} free, and this takes {} to {}", home.root.string(),
                    format_size(space.available), format_size(least), format_size(2 * least));
    if (free < least) throw Error("no-space", words, k_full_disk_advice);
    progress.note(words + ".");
}

}  // namespace cudaprov
