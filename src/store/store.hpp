#pragma once

#include <optional>

#include "model/lock.hpp"
#include "store/home.hpp"
#include "store/sealed_file.hpp"
#include "store/unpack.hpp"
#include "store/wheel_cache.hpp"

namespace cudaprov {

// One unpacked download.
struct StoreEntry {
    Artifact artifact;
    std::vector<SealedFile> files;
    fs::path folder;         // that the files' paths start from
    bool has_static = true;  // false when its static libraries were not unpacked
};

// Which unpacked download is wanted.
struct StoreQuery {
    std::string name;
    std::string sha256;     // empty when a client has yet to choose the file
    std::string index_key;  // then finds the one that it chose last time
    bool with_static = false;
};

// All that a data folder keeps by sha256, for its environments to share: unpacked downloads, Python
// packages and conda's archives.
class Store {
public:
    explicit Store(Home home) : m_home(std::move(home)) {}

    // Nothing when the entry is missing or its record is damaged.
    [[nodiscard]] std::optional<StoreEntry> find(const std::string& sha256) const;
    // An intact entry of this store, or else of the system's. It changes nothing.
    [[nodiscard]] std::optional<StoreEntry> look_up(const StoreQuery& query) const;
    // The same, imported if it is the system's.
    [[nodiscard]] std::optional<StoreEntry> take(const StoreQuery& query) const;
    // An intact entry of this store alone, by what `remember` was told.
    [[nodiscard]] std::optional<StoreEntry> recall(const std::string& index_key) const;
    // Does nothing with an empty key.
    void remember(const std::string& index_key, const std::string& sha256) const;

    // Moves the folder `unpacked`, which must be in the same data folder, into the store.
    // It replaces an entry with the same digest.
    [[nodiscard]] StoreEntry add(const Artifact& artifact, const fs::path& unpacked,
                                 bool has_static = true, const Digests& known = {}) const;
    // Takes an entry from another store, by links where that is allowed.
    [[nodiscard]] StoreEntry import(const StoreEntry& foreign) const;

    [[nodiscard]] WheelCache wheels() const { return WheelCache(m_home); }
    // Whether it has a Python package, or a file of conda's Python or gcc. It does not hash it.
    [[nodiscard]] bool has_archive(const Artifact& file) const;

private:
    [[nodiscard]] std::string indexed_digest(const std::string& index_key) const;
    [[nodiscard]] StoreEntry commit(StoreEntry entry, const fs::path& draft) const;

    Home m_home;
};

// The name under which the store remembers the file that a client chose for a package.
std::string index_key_of(const Candidate& candidate, const Package& package,
                         const std::string& arch);

// Whether a path in the store is an entry, whole or damaged, and not something of the user's.
bool is_store_entry(const fs::path& folder);

// Each problem as "PATH is missing" and so on.
Strings find_damage(const StoreEntry& entry, Depth depth);

}  // namespace cudaprov
