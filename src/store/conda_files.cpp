#include "store/conda_files.hpp"

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/file_status.hpp"

namespace cudaprov {
namespace {

struct Expected {
    Strings digests;            // several where packages write one path
    std::int64_t built_at = 0;  // in seconds since 1970
    std::int64_t installed_at = 0;
};

void read_record(const fs::path& path, std::map<std::string, Expected>& files) {
    const auto text = read_file_if_present(path);
    if (!text) throw_errno("read", path);
    const Node record = parse_json(*text, path.string());
    const auto& items = record["paths_data"]["paths"].items();
    // Its script may rewrite its files.
    if (std::ranges::any_of(items, [](const Node& item) {
            return item["_path"].text().ends_with("-post-link.sh");
        }))
        return;
    const std::int64_t installed_at = file_facts(path).value_or(FileFacts()).modified;
    // In milliseconds, but for the oldest packages.
    constexpr std::int64_t k_most_seconds = 100'000'000'000;
    std::int64_t built_at = record["timestamp"].number();
    if (built_at > k_most_seconds) built_at /= 1000;
    for (const auto& item : items) {
        const std::string& name = item["_path"].text();
        const std::string& digest = item["sha256_in_prefix"].text();
        // pip may replace what is in site-packages, and the scripts that belong to it.
        if (item["path_type"].text() != "hardlink" || digest.empty() || name.ends_with(".pyc") ||
            contains(name, "site-packages/") ||
            (record["noarch"] && (name.starts_with("bin/") || name.starts_with("Scripts/"))))
            continue;
        Expected& file = files[name];
        file.digests.push_back(digest);
        file.built_at = built_at;
        file.installed_at = std::max(file.installed_at, installed_at);
    }
}

void examine_prefix(const fs::path& prefix, Depth depth, Strings& damage) {
    std::map<std::string, Expected> files;
    for (const auto& path : list_folder(prefix / "conda-meta")) {
        try {
            if (path.extension() == ".json") read_record(path, files);
        } catch (const InputError&) {
            damage.push_back(path.string() + " is damaged");
        }
    }
    for (const auto& [name, file] : files) {
        const fs::path path = prefix / name;
        const auto status = try_lstat(path);
        if (!status || !status->is_regular) continue;
        // A shared file has its package's date, and may have been edited before it was installed.
        constexpr std::int64_t k_day = std::int64_t{24} * 3600;
        const bool was_written =
            status->modified > (status->hard_links > 1
                                    ? std::min(file.built_at + k_day, file.installed_at)
                                    : file.installed_at);
        if ((was_written || depth == Depth::hash_everything) &&
            !has(file.digests, sha256_of_file(path)))
            damage.push_back(path.string() + " has been changed");
    }
}

// The first release linked these files to the client's cache, and so to other environments.
bool shares_files(const fs::path& python) {
    return std::ranges::any_of(list_folder(python / "lib"), [](const fs::path& library) {
        return library.filename().string().starts_with("python") &&
               try_stat(library / "os.py").value_or(FileStatus()).hard_links > 1;
    });
}

}  // namespace

Strings find_conda_damage(const Generation& generation, Depth depth) {
    Strings damage;
    // Reading the records is slow, and a Python of the generation's own is in its inventory.
    if (const fs::path python = generation.conda_python();
        is_folder(python) && (depth == Depth::hash_everything || shares_files(python)))
        examine_prefix(python, depth, damage);
    if (is_folder(generation.conda_compiler()))
        examine_prefix(generation.conda_compiler(), depth, damage);
    return damage;
}

}  // namespace cudaprov
