#include "host/capacity.hpp"

#include "base/text.hpp"
#include "os/machine.hpp"

namespace cudaprov {
namespace {

// The largest number when the text is none, as "max" is.
std::uint64_t limit_in(const std::string& text) {
    return text.empty() || !is_digit(text[0]) ? UINT64_MAX
                                              : std::strtoull(text.c_str(), nullptr, 10);
}

}  // namespace

Capacity probe_capacity(const fs::path& root) {
    Capacity capacity;
    capacity.cores = usable_cores();
    const Strings words = split(try_read_file(root / "proc/meminfo").value_or(""), " \n");
    const auto available = std::ranges::find(words, "MemAvailable:");
    if (words.end() - available > 1) capacity.memory = limit_in(*(available + 1)) * 1024;
    for (const auto& line : split(try_read_file(root / "proc/self/cgroup").value_or(""), "\n")) {
        const bool unified = line.starts_with("0::");
        if (!unified && !contains(line, ":memory:")) continue;
        const fs::path top = root / (unified ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
        for (fs::path group = line.substr(line.rfind(':') + 1);; group = group.parent_path()) {
            const fs::path file =
                top / group.relative_path() / (unified ? "memory.max" : "memory.limit_in_bytes");
            capacity.memory = std::min(capacity.memory, limit_in(try_read_file(file).value_or("")));
            if (!group.has_relative_path()) break;
        }
    }
    return capacity;
}

int jobs_for(const Capacity& machine, std::uint64_t bytes_per_job) {
    const std::uint64_t by_memory =
        std::max<std::uint64_t>(machine.memory / std::max<std::uint64_t>(bytes_per_job, 1), 2) - 1;
    return static_cast<int>(std::min<std::uint64_t>(by_memory, machine.cores));
}

}  // namespace cudaprov
