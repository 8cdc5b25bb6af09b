#include "store/released_layout.hpp"

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

std::vector<fs::path> those_in(const fs::path& folder, bool (*is_ours)(const fs::path&)) {
    auto paths = list_if_permitted(folder);
    std::erase_if(paths, [&](const fs::path& path) {
        return !link_target(path).empty() || !is_folder(path) || !is_ours(path);
    });
    return paths;
}

bool has_environment_record(const fs::path& folder) try {
    const fs::path file = folder / "environment.json";
    const auto record = is_file(file) ? read_stored_json(file, 1) : std::nullopt;
    return record && (*record)["scope"] && (*record)["file"] && (*record)["venv_link"];
} catch (const InputError&) {
    return false;
}

bool is_build_folder(const fs::path& folder) {
    const std::string name = folder.filename().string();
    return name.size() == 12 && name.find_first_not_of("0123456789abcdef") == std::string::npos &&
           try_read_file(folder / "fetched", 4) == "ref=";
}

bool is_unpacking_folder(const fs::path& folder) {
    constexpr std::string_view k_start = "unpacked-";
    const std::string name = folder.filename().string();
    return name.starts_with(k_start) && is_sha256(name.substr(k_start.size()));
}

}  // namespace

std::vector<fs::path> released_removed_environments(const Home& home) {
    return those_in(released_removals(home), has_environment_record);
}

bool is_download_folder(const fs::path& folder) {
    const std::string digest = folder.filename().string();
    const auto files = is_sha256(digest) ? list_if_permitted(folder) : std::vector<fs::path>();
    return files.size() == 1 && is_file(files[0]) &&
           (files[0].extension() == ".part" || sha256_of_file(files[0]) == digest);
}

std::vector<fs::path> released_leftovers(const Home& home) {
    auto paths = those_in(released_cache(home) / "downloads", is_download_folder);
    append(paths, those_in(released_cache(home) / "builds", is_build_folder));
    append(paths, those_in(home.root / "tmp", is_unpacking_folder));
    return paths;
}

std::vector<fs::path> released_folders(const Home& home) {
    const fs::path cache = released_cache(home);
    return {cache / "downloads", cache / "builds", cache / "wheels", home.root / "tmp",
            released_removals(home)};
}

}  // namespace cudaprov
