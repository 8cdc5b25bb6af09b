#include "store/store.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "store/linker.hpp"
#include "store/package_lists.hpp"
#include "store/wheel_scans.hpp"

namespace cudaprov {
namespace {

constexpr int k_entry_format = 1;

// After a power cut, an entry with the right sizes and the wrong bytes would pass a quick look.
void flush(const fs::path& folder, const std::vector<SealedFile>& files) {
    // One by one is slow for thousands; all at once also writes out downloads that will be deleted.
    constexpr std::size_t k_most_singly = 200;
    if (files.size() > k_most_singly) return sync_file_system(folder);
    for (const auto& file : files) {
        if (file.link.empty()) sync_path(folder / file.path);
    }
}

void open_up(const fs::path& folder) {
    fs::permissions(folder, static_cast<fs::perms>(0755));
    for (const auto& [path, is_tree] : list_with_kinds(folder)) {
        if (is_tree) open_up(path);
    }
}

bool serves(const StoreEntry& entry, const StoreQuery& query) {
    return (entry.has_static || !query.with_static) &&
           (entry.is_whole_wheel || !query.whole_wheel) && find_damage(entry, Depth::quick).empty();
}

}  // namespace

std::optional<StoreEntry> Store::find(const std::string& sha256) const {
    return is_sha256(sha256) ? find_by_name(sha256) : std::nullopt;
}

std::optional<StoreEntry> Store::find_by_name(const std::string& sha256) const {
    const fs::path folder = m_home.entry(sha256);
    if (!is_file(folder / "entry.json")) return std::nullopt;
    try {
        const auto record = read_stored_json(folder / "entry.json", k_entry_format);
        if (!record) return std::nullopt;
        return StoreEntry{read_artifact(*record, sha256),
                          read_sealed_files(record->required("files")), folder / "files",
                          (*record)["static"].boolean(true), (*record)["wheel"].boolean()};
    } catch (const InputError& error) {
        if (error.id() == "format-too-new") throw;
        return std::nullopt;
    }
}

std::string index_key_of(const Candidate& candidate, const Package& package,
                         const std::string& arch) {
    // The family tells apart builds of one version for different CUDAs.
    const std::string key = join({candidate.family, package.name, package.version, arch}, "+");
    return join(split(key, "/"), "+");
}

std::string Store::indexed_digest(const std::string& index_key) const {
    if (index_key.empty()) return {};
    return read_pointer(m_home.store_index() / index_key).filename().string();
}

std::optional<StoreEntry> Store::look_up(const StoreQuery& query) const {
    for (const Store& store : {*this, Store(home_for(Scope::system))}) {
        auto entry =
            store.find(query.sha256.empty() ? store.indexed_digest(query.index_key) : query.sha256);
        if (entry && entry->artifact.name == query.name && serves(*entry, query)) return entry;
    }
    return std::nullopt;
}

std::optional<StoreEntry> Store::take(const StoreQuery& query) const {
    auto entry = look_up(query);
    if (!entry) return std::nullopt;
    if (!is_within(entry->folder, m_home.store())) entry = import(*entry);
    remember(query.index_key, entry->artifact.sha256);
    return entry;
}

std::optional<StoreEntry> Store::recall(const std::string& index_key) const {
    auto entry = find(indexed_digest(index_key));
    return entry && find_damage(*entry, Depth::quick).empty() ? entry : std::nullopt;
}

void Store::remember(const std::string& index_key, const std::string& sha256) const {
    if (index_key.empty() || indexed_digest(index_key) == sha256) return;
    fs::create_directories(m_home.store_index());
    // It is made in this command's own folder, since another may be making the same.
    fs::create_directories(m_home.scratch());
    write_pointer(m_home.scratch() / index_key, "../store/" + sha256);
    rename_path(m_home.scratch() / index_key, m_home.store_index() / index_key);
}

bool Store::has_entry(const std::string& sha256) const {
    return is_file(m_home.entry(sha256) / "entry.json") ||
           is_file(home_for(Scope::system).entry(sha256) / "entry.json");
}

StoreEntry sealed(StoreEntry entry, const Digests& known) {
    if (!k_on_windows) open_up(entry.folder);
    for (auto& path : files_below(entry.folder)) entry.files.push_back({std::move(path)});
    std::ranges::sort(entry.files, {}, &SealedFile::path);
    const ListedDigests listed = digests_listed_in(entry.folder);
    const auto seal_one = [&](std::size_t index) {
        SealedFile& file = entry.files[index];
        if (const auto digest = known.find(file.path); digest != known.end()) {
            file = seal(entry.folder, file.path, digest->second);
            return;
        }
        const auto claim = listed.find(file.path);
        const bool takes_claim =
            claim != listed.end() && claim->second.size > k_largest_always_hashed &&
            !claim->second.sha256.empty() &&
            claim->second.size ==
                plain_file_facts(entry.folder / file.path).value_or(FileFacts()).size;
        file = seal(entry.folder, file.path, takes_claim ? claim->second.sha256 : "");
        file.is_listed = takes_claim;
    };
    // On Windows most of the time goes to waiting for the flushes.
    constexpr unsigned k_flushes_at_once = 16;
    const unsigned cores = known.empty() ? std::thread::hardware_concurrency() : 1;
    run_in_parallel(entry.files.size(), k_on_windows ? k_flushes_at_once : cores, seal_one, [] {});
    return entry;
}

StoreEntry Store::add(StoreEntry unpacked, const Digests& known) const {
    const ScratchFolder draft(m_home.scratch() / folder_name_of(unpacked.artifact.sha256));
    rename_path(unpacked.folder, draft.path() / "files");
    unpacked.folder = draft.path() / "files";
    StoreEntry entry = sealed(std::move(unpacked), known);
    // On Windows, sealing a file has flushed it.
    if (!k_on_windows) flush(entry.folder, entry.files);
    return commit(std::move(entry), draft.path());
}

StoreEntry Store::import(const StoreEntry& foreign) const {
    const ScratchFolder draft(m_home.scratch() / foreign.artifact.sha256);
    Layout layout;
    for (const auto& file : foreign.files) layout.push_back({file, foreign.folder / file.path});
    link_files(draft.path() / "files", layout);
    flush(draft.path() / "files", foreign.files);
    return commit(foreign, draft.path());
}

StoreEntry Store::commit(StoreEntry entry, const fs::path& draft) const {
    const Artifact& artifact = entry.artifact;
    write_file(draft / "entry.json", compact_json({{"format", k_entry_format},
                                                   {"component", artifact.component.key()},
                                                   {"source", name_of(artifact.source)},
                                                   {"name", artifact.name},
                                                   {"version", artifact.version},
                                                   {"file", artifact.file},
                                                   {"static", entry.has_static},
                                                   {"wheel", entry.is_whole_wheel},
                                                   {"files", to_json(entry.files)}}));
    const fs::path folder = m_home.entry(artifact.sha256);
    fs::create_directories(m_home.store());
    const ScratchFolder bin(m_home.scratch() / (artifact.sha256 + "-replaced"));
    if (path_taken(folder) && !is_store_entry(folder)) {
        throw Error("in-the-way", folder.string() + " exists, and cudaprov did not write it",
                    "Move it away, or set CUDAPROV_HOME to another folder.");
    }
    const std::error_code error = try_rename(draft, folder);
    if (error == std::errc::directory_not_empty || error == std::errc::file_exists) {
        // Another command may have added it just now, and be linking to its files.
        auto other = find(artifact.sha256);
        if (other && serves(*other, {{}, {}, {}, entry.has_static, entry.is_whole_wheel})) {
            other->artifact = artifact;
            return *other;
        }
        rename_path(folder, bin.path() / "entry");
        rename_path(draft, folder);
    } else if (error) {
        throw_io_error("create", folder, error);
    }
    entry.folder = folder / "files";
    return entry;
}

bool is_store_entry(const fs::path& folder) {
    const std::string name = folder.filename().string();
    const std::string digest = k_on_windows ? name + name : name;
    return is_sha256(digest) && is_folder(folder) &&
           std::ranges::all_of(list_folder(folder), [](const fs::path& path) {
               return has(Strings{"entry.json", "files", k_scans_file}, path.filename().string());
           });
}

Strings find_damage(const StoreEntry& entry, Depth depth) {
    Strings problems;
    const auto found = find_damage(entry.folder, entry.files, depth);
    for (std::size_t i = 0; i < found.size(); ++i) {
        const auto& damage = found[i];
        if (!damage || damage->is_doubtful) continue;
        problems.push_back(
            fmt::format("{} {}", (entry.folder / entry.files[i].path).make_preferred().string(),
                        damage->problem));
    }
    return problems;
}

}  // namespace cudaprov
