#include "store/store.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "store/conda_cache.hpp"
#include "store/linker.hpp"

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

}  // namespace

std::optional<StoreEntry> Store::find(const std::string& sha256) const {
    const fs::path folder = m_home.store() / sha256;
    if (!is_sha256(sha256) || !is_file(folder / "entry.json")) return std::nullopt;
    try {
        const auto record = read_stored_json(folder / "entry.json", k_entry_format);
        if (!record) return std::nullopt;
        return StoreEntry{read_artifact(*record, sha256),
                          read_sealed_files(record->required("files")), folder / "files",
                          (*record)["static"].boolean(true)};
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
    return link_target(m_home.store_index() / index_key).filename().string();
}

std::optional<StoreEntry> Store::look_up(const StoreQuery& query) const {
    for (const Store& store : {*this, Store(home_for(Scope::system))}) {
        auto entry =
            store.find(query.sha256.empty() ? store.indexed_digest(query.index_key) : query.sha256);
        if (entry && entry->artifact.name == query.name &&
            (entry->has_static || !query.with_static) && find_damage(*entry, Depth::quick).empty())
            return entry;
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
    if (index_key.empty()) return;
    fs::create_directories(m_home.store_index());
    write_symlink(m_home.store_index() / index_key, "../store/" + sha256);
}

bool Store::has_archive(const Artifact& file) const {
    if (file.component == Component::packages) return is_file(wheels().path_of(file));
    return !find_in_conda_caches(own_conda_caches(m_home), file.file).empty();
}

StoreEntry Store::add(const Artifact& artifact, const fs::path& unpacked, bool has_static,
                      const Digests& known) const {
    const ScratchFolder draft(m_home.scratch() / artifact.sha256);
    StoreEntry entry{artifact, {}, draft.path() / "files", has_static};
    fs::rename(unpacked, entry.folder);
    const auto open_up = [](const fs::path& folder) {
        fs::permissions(folder, static_cast<fs::perms>(0755));
    };
    open_up(entry.folder);
    for (const auto& item : fs::recursive_directory_iterator(entry.folder)) {
        if (item.is_symlink() || item.is_regular_file()) {
            entry.files.push_back({item.path().lexically_relative(entry.folder).string()});
        } else if (item.is_directory()) {
            open_up(item.path());
        }
    }
    std::ranges::sort(entry.files, {}, &SealedFile::path);
    const auto seal_one = [&](std::size_t index) {
        SealedFile& file = entry.files[index];
        const auto digest = known.find(file.path);
        file = seal(entry.folder, file.path, digest == known.end() ? "" : digest->second);
    };
    run_in_parallel(entry.files.size(), known.empty() ? std::thread::hardware_concurrency() : 1,
                    seal_one, [] {});
    return commit(std::move(entry), draft.path());
}

StoreEntry Store::import(const StoreEntry& foreign) const {
    const ScratchFolder draft(m_home.scratch() / foreign.artifact.sha256);
    Layout layout;
    for (const auto& file : foreign.files) layout.push_back({file, foreign.folder / file.path});
    link_files(draft.path() / "files", layout);
    return commit(foreign, draft.path());
}

StoreEntry Store::commit(StoreEntry entry, const fs::path& draft) const {
    const Artifact& artifact = entry.artifact;
    flush(draft / "files", entry.files);
    write_file(draft / "entry.json", pretty_json({{"format", k_entry_format},
                                                  {"component", artifact.component.key()},
                                                  {"source", name_of(artifact.source)},
                                                  {"name", artifact.name},
                                                  {"version", artifact.version},
                                                  {"file", artifact.file},
                                                  {"static", entry.has_static},
                                                  {"files", to_json(entry.files)}}));
    const fs::path folder = m_home.store() / artifact.sha256;
    fs::create_directories(m_home.store());
    const ScratchFolder bin(m_home.scratch() / (artifact.sha256 + "-replaced"));
    if (path_taken(folder) && !is_store_entry(folder)) {
        throw Error("in-the-way", folder.string() + " exists, and cudaprov did not write it",
                    "Move it away, or set CUDAPROV_HOME to another folder.");
    }
    if (path_taken(folder)) fs::rename(folder, bin.path() / "entry");
    fs::rename(draft, folder);
    entry.folder = folder / "files";
    return entry;
}

bool is_store_entry(const fs::path& folder) {
    return is_sha256(folder.filename().string()) && is_folder(folder) &&
           std::ranges::all_of(list_folder(folder), [](const fs::path& path) {
               return path.filename() == "entry.json" || path.filename() == "files";
           });
}

Strings find_damage(const StoreEntry& entry, Depth depth) {
    Strings problems;
    for (const auto& file : entry.files) {
        if (const auto problem = find_damage(entry.folder, file, depth)) {
            problems.push_back(fmt::format("{} {}", (entry.folder / file.path).string(), *problem));
        }
    }
    return problems;
}

}  // namespace cudaprov
