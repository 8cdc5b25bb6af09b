#include "store/store.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

constexpr int k_entry_format = 1;

fs::path index_link(const Home& home, const Candidate& candidate, const Package& package,
                    const std::string& arch) {
    // The family tells apart builds of one version for different CUDAs.
    const std::string key = join({candidate.family, package.name, package.version, arch}, "+");
    return home.store_index() / join(split(key, "/"), "+");
}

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

std::string Store::digest_of(const Candidate& candidate, const Package& package,
                             const std::string& arch) const {
    if (!candidate.uses_client()) return package.sha256;
    return link_target(index_link(m_home, candidate, package, arch)).filename().string();
}

void Store::remember(const Candidate& candidate, const Package& package, const std::string& arch,
                     const std::string& sha256) const {
    if (!candidate.uses_client()) return;
    fs::create_directories(m_home.store_index());
    write_symlink(index_link(m_home, candidate, package, arch), "../store/" + sha256);
}

std::optional<StoreEntry> Store::find_built(const std::string& inputs) const {
    auto entry = find(link_target(m_home.store_index() / ("build+" + inputs)).filename().string());
    return entry && find_damage(*entry, Depth::quick).empty() ? entry : std::nullopt;
}

void Store::remember_built(const std::string& inputs, const std::string& sha256) const {
    fs::create_directories(m_home.store_index());
    write_symlink(m_home.store_index() / ("build+" + inputs), "../store/" + sha256);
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
    for (const auto& file : foreign.files) {
        const fs::path path = draft.path() / "files" / file.path;
        fs::create_directories(path.parent_path());
        if (file.link.empty()) {
            link_or_copy(foreign.folder / file.path, path);
        } else {
            write_symlink(path, file.link);
        }
    }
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
