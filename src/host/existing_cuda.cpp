#include "host/existing_cuda.hpp"

#include <cstring>

#include "base/text.hpp"
#include "os/process.hpp"

namespace cudaprov {
namespace {

bool holds_cuda_for_windows(const fs::path& folder) try {
    return std::ranges::any_of(list_if_permitted(folder), [](const fs::path& path) {
        const std::string name = lower(path.filename().string());
        return name == "nvcc.exe" || name.starts_with("cudart64_") ||
               name.starts_with("cublas64_") || name.starts_with("cudnn64_");
    });
} catch (const Error&) {
    // An entry of the PATH may be on a drive that is gone.
    return false;
}

std::vector<fs::path> find_existing_cuda_on_windows(const fs::path& own_folder) {
    std::vector<fs::path> places;
    const fs::path toolkit = variable("CUDA_PATH");
    if (toolkit.is_absolute() && !is_within(toolkit, own_folder) &&
        holds_cuda_for_windows(toolkit / "bin"))
        places.push_back(toolkit);
    for (const auto& folder : search_folders(variable("PATH"))) {
        const auto holds_it = [&](const fs::path& place) { return is_within(folder, place); };
        // PhysX comes with the driver, and has an ancient runtime for games.
        if (!holds_it(own_folder) && std::ranges::none_of(places, holds_it) &&
            !contains(lower(folder.string()), "physx") && holds_cuda_for_windows(folder))
            places.push_back(folder);
    }
    return places;
}

}  // namespace

std::vector<fs::path> cached_libraries(const fs::path& cache) {
    if (k_on_windows && cache == "/etc/ld.so.cache") return {};
    // Older systems put a table in an earlier format before this one.
    constexpr std::string_view k_magic = "glibc-ld.so.cache1.1";
    constexpr std::size_t k_header_size = 48;
    constexpr std::size_t k_entry_size = 24;
    constexpr std::uint32_t k_machine_mask = 0xff00;  // nothing there for 32-bit x86
    const std::string whole = try_read_file(cache).value_or("");
    const std::string table = whole.substr(std::min(whole.find(k_magic), whole.size()));
    const auto number_at = [&](std::size_t at) {
        std::uint32_t number = 0;
        if (at + sizeof(number) <= table.size()) std::memcpy(&number, &table[at], sizeof(number));
        return number;
    };
    std::vector<fs::path> libraries;
    std::size_t at = k_header_size;
    for (auto left = number_at(k_magic.size()); left > 0 && at < table.size(); --left) {
        const std::uint32_t path = number_at(at + 8);
        if ((number_at(at) & k_machine_mask) != 0 && path < table.size())
            libraries.emplace_back(&table[path]);
        at += k_entry_size;
    }
    return libraries;
}

std::vector<fs::path> find_existing_cuda(const fs::path& own_folder) {
    if (k_on_windows) return find_existing_cuda_on_windows(own_folder);
    std::vector<fs::path> places;
    const auto consider = [&](const fs::path& path) {
        if (path_taken(path) && !is_within(real_path(path), own_folder) &&
            !is_within(link_target(path), own_folder))
            add_once(places, path);
    };
    consider("/usr/local/cuda");
    consider("/usr/bin/nvcc");
    for (const auto& library : cached_libraries()) {
        const std::string name = library.filename().string();
        for (const char* stem : {"libcudart.", "libcublas.", "libcudnn.", "libnccl."}) {
            if (name.starts_with(stem)) consider(library.parent_path());
        }
    }
    return places;
}

}  // namespace cudaprov
