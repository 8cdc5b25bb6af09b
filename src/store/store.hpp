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
    fs::path folder;         // that the files' paths start from
    bool has_static = true;  // false when its static libraries were not unpacked
};

// Unpacked downloads by sha256, shared by the environments of one data folder.
class Store {
public:
    explicit Store(Home home) : m_home(std::move(home)) {}

    // Nothing when the entry is missing or its record is damaged.
    [[nodiscard]] std::optional<StoreEntry> find(const std::string& sha256) const;
    // The digest last stored for a package of an offer; empty when there is none.
    [[nodiscard]] std::string digest_of(const Candidate& candidate, const Package& package,
                                        const std::string& arch) const;
    void remember(const Candidate& candidate, const Package& package, const std::string& arch,
                  const std::string& sha256) const;

    // The wheel that was built from those inputs; nothing unless it is there, and whole.
    [[nodiscard]] std::optional<StoreEntry> find_built(const std::string& inputs) const;
    void remember_built(const std::string& inputs, const std::string& sha256) const;

    // Moves the folder `unpacked`, which must be in the same data folder, into the store.
    // It replaces an entry with the same digest.
    [[nodiscard]] StoreEntry add(const Artifact& artifact, const fs::path& unpacked,
                                 bool has_static = true, const Digests& known = {}) const;
    // Takes an entry from another store, by links where that is allowed.
    [[nodiscard]] StoreEntry import(const StoreEntry& foreign) const;

private:
    [[nodiscard]] StoreEntry commit(StoreEntry entry, const fs::path& draft) const;

    Home m_home;
};

// Whether a path in the store is an entry, whole or damaged, and not something of the user's.
bool is_store_entry(const fs::path& folder);

// Each problem as "PATH is missing" and so on.
Strings find_damage(const StoreEntry& entry, Depth depth);

}  // namespace cudaprov
