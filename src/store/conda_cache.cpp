#include "store/conda_cache.hpp"

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/machine.hpp"

namespace cudaprov {
namespace {

bool is_package(const fs::path& path) {
    return is_folder(path / "info") || is_folder(path / "lib");
}

// Clients nest their cache differently, so it is searched. An unpacked package is not entered.
void walk_cache(const fs::path& folder, const std::function<void(const fs::path&)>& visit) {
    std::vector<fs::path> paths;
    // The client may be at work in it, so an entry that has gone is no failure.
    std::error_code gone;
    for (fs::directory_iterator it(folder, gone), end; !gone && it != end; it.increment(gone))
        paths.push_back(it->path());
    for (const auto& path : paths) {
        visit(path);
        if (is_folder(path) && !is_package(path) && path.filename() != "cache")
            walk_cache(path, visit);
    }
}

}  // namespace

fs::path outside_conda_folder(const Home& home) {
    const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    if (!k_on_windows || std::ranges::all_of(home.root.string(), is_ascii)) return {};
    // Packages go from there to the store by a rename, so it has to be on the same drive.
    const fs::path shared = site_settings_folder();
    return (is_within(shared, home.root.root_path()) ? shared : home.root.root_path()) /
           ("cudaprov-" + sha256_of_text(home.tools().string()).substr(0, 8));
}

fs::path conda_cache_of(const Home& home) {
    const fs::path own = home.slot_cache() / "conda";
    const fs::path outside = outside_conda_folder(home);
    return (outside.empty() ? own : outside / sha256_of_text(own.string()).substr(0, 4)) / "pkgs";
}

std::vector<fs::path> find_in_conda_caches(const std::vector<fs::path>& caches,
                                           const std::string& name) {
    std::vector<fs::path> found;
    for (const auto& cache : caches) {
        walk_cache(cache, [&](const fs::path& path) {
            if (path.filename() == name) found.push_back(path);
        });
    }
    return found;
}

fs::path find_conda_archive(const std::vector<fs::path>& caches, const Artifact& file) {
    for (const auto& path : find_in_conda_caches(caches, file.file)) {
        if (is_file(path) && sha256_of_file(path) == file.sha256) return path;
    }
    return {};
}

std::vector<fs::path> own_conda_caches(const Home& home) {
    std::vector<fs::path> caches{home.cache() / "conda/pkgs", home.root / "cache/conda/pkgs"};
    for (const auto& slot : list_if_permitted(home.other_slots()))
        caches.push_back(slot / "conda/pkgs");
    for (const auto& slot : list_if_permitted(outside_conda_folder(home)))
        caches.push_back(slot / "pkgs");
    return caches;
}

std::uint64_t conda_archive_bytes(const fs::path& cache) {
    std::uint64_t total = 0;
    walk_cache(cache,
               [&](const fs::path& path) { total += file_facts(path).value_or(FileFacts{}).size; });
    return total;
}

void drop_unpacked_packages(const fs::path& cache) {
    walk_cache(cache, [](const fs::path& path) {
        if (is_folder(path / "info")) remove_tree(path);
    });
}

void require_unedited(const fs::path& package) {
    const fs::path list = package / "info/paths.json";
    // The oldest packages have none.
    if (!path_taken(list)) return;
    const auto text = read_file_if_present(list);
    if (!text) throw_errno("read", list);
    const Node paths = parse_json(*text, list.string());
    for (const auto& item : paths["paths"].items()) {
        const fs::path path = package / item["_path"].text();
        const std::string& digest = item["sha256"].text();
        if (item["path_type"].text() != "hardlink" || digest.empty() ||
            path.extension() == ".pyc" || (is_file(path) && sha256_of_file(path) == digest))
            continue;
        throw Error(
            "digest-mismatch",
            fmt::format("{}, in your conda client's cache, has been changed", path.string()),
            fmt::format("Delete {}, and the client fetches it again.", package.string()));
    }
}

}  // namespace cudaprov
