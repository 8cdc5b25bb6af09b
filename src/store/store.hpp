#pragma once

#include <optional>

#include "model/lock.hpp"
#include "store/home.hpp"
#include "store/sealed_file.hpp"
#include "store/unpack.hpp"

namespace cudaprov {

// One unpacked download.
struct StoreEntry {
    Artifact artifact;
    std::vector<SealedFile> files;
    fs::path folder;              // that the files' paths start from
    bool has_static = true;       // false when its static libraries were not unpacked
    bool is_whole_wheel = false;  // so that a venv can be made of it
};

// Which unpacked download is wanted.
struct StoreQuery {
    std::string name;
    std::string sha256;     // empty when a client has yet to choose the file
    std::string index_key;  // then finds the one that it chose last time
    bool with_static = false;
    bool whole_wheel = false;
};

// Seals the files in `entry.folder`, and lists them. Those with no `known` digest take the one that
// their package lists if they are large, and are hashed if not.
StoreEntry sealed(StoreEntry entry, const Digests& known = {});

// All that a data folder keeps by sha256, for its environments to share: unpacked downloads and
// wheels. Several commands may add to it at once.
class Store {
public:
    explicit Store(Home home) : m_home(std::move(home)) {}

    // Nothing when the entry is missing or its record is damaged.
    [[nodiscard]] std::optional<StoreEntry> find(const std::string& sha256) const;
    // The same, by its folder's name, which on Windows is only the start of its digest.
    [[nodiscard]] std::optional<StoreEntry> find_by_name(const std::string& sha256) const;
    // An intact entry of this store, or else of the system's. It changes nothing.
    [[nodiscard]] std::optional<StoreEntry> look_up(const StoreQuery& query) const;
    // The same, imported if it is the system's.
    [[nodiscard]] std::optional<StoreEntry> take(const StoreQuery& query) const;
    // An intact entry of this store alone, by what `remember` was told.
    [[nodiscard]] std::optional<StoreEntry> recall(const std::string& index_key) const;
    // Does nothing with an empty key.
    void remember(const std::string& index_key, const std::string& sha256) const;

    // Moves `unpacked.folder`, which must be in the same data folder, into the store. It replaces
    // an entry with the same digest that is damaged, or has less.
    [[nodiscard]] StoreEntry add(StoreEntry unpacked, const Digests& known = {}) const;
    // Takes an entry from another store, by links where that is allowed.
    [[nodiscard]] StoreEntry import(const StoreEntry& foreign) const;

    // Whether this store or the system's has such an entry. It does not look at its files.
    [[nodiscard]] bool has_entry(const std::string& sha256) const;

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

// Each problem as "PATH is missing" and so on. What is only doubtful is left out.
Strings find_damage(const StoreEntry& entry, Depth depth);

}  // namespace cudaprov
