#include "os/write_behind.hpp"

#include "base/text.hpp"
#include "os/file_status.hpp"
#include "os/open_file.hpp"
#include "os/system_file.hpp"

namespace cudaprov {
namespace {

std::vector<fs::path> list_while_it_runs(const std::string& pid, const char* name) {
    std::vector<fs::path> paths;
    std::error_code gone;
    for (fs::directory_iterator it(fs::path("/proc") / pid / name, gone), end; !gone && it != end;
         it.increment(gone))
        paths.push_back(it->path());
    return paths;
}

}  // namespace

void start_flushing_files_of(ProcessId pid, const FileFilter& is_kept) {
    constexpr std::uint64_t k_least_size = 1 << 20;
    Strings family{std::to_string(pid)};
    for (std::size_t i = 0; i < family.size(); ++i) {
        for (const auto& descriptor : list_while_it_runs(family[i], "fd")) {
            std::error_code closed;
            const fs::path path = fs::read_symlink(descriptor, closed);
            const auto status = path.is_absolute() ? try_lstat(path) : std::nullopt;
            if (status && status->is_regular && status->size >= k_least_size && is_kept(path))
                start_flushing(open_for_random_reads(path));
        }
        // micromamba unpacks each package in a process of its own.
        for (const auto& thread : list_while_it_runs(family[i], "task"))
            append(family, split(read_system_file(thread / "children"), " "));
    }
}

}  // namespace cudaprov
