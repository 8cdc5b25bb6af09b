#pragma once

#include <optional>
#include <string>

#include "model/platform.hpp"
#include "os/files.hpp"

namespace cudaprov {

enum class Scope : bool { user, system };

inline const char* name_of(Scope scope) { return scope == Scope::user ? "user" : "system"; }

// What a folder for that digest is called. Windows limits a path to 259 characters.
inline std::string folder_name_of(const std::string& sha256) {
    return k_on_windows ? sha256.substr(0, 32) : sha256;
}

// A data folder, and the place of everything in it. docs/files.md draws the tree.
struct Home {
    fs::path root;
    Scope scope = Scope::user;
    // Commands that fetch at the same time each have a slot, with its own temporary files and
    // downloads. Nothing for a command that fetches nothing.
    std::optional<unsigned> slot{};
    fs::path shared_tools{};

    [[nodiscard]] fs::path store() const { return root / "store"; }
    [[nodiscard]] fs::path entry(const std::string& sha256) const {
        return store() / folder_name_of(sha256);
    }
    [[nodiscard]] fs::path overlays() const { return root / "manifest.d"; }
    [[nodiscard]] fs::path store_index() const { return root / "index"; }
    [[nodiscard]] fs::path cache() const { return root / "cache" / "cudaprov"; }
    // Shows that cudaprov made the cache's folder, and may delete anything in it.
    [[nodiscard]] fs::path cache_marker() const { return cache() / ".made-by-cudaprov"; }
    [[nodiscard]] fs::path other_slots() const { return cache() / "slots"; }
    [[nodiscard]] fs::path slot_cache() const {
        return slot.value_or(0) == 0 ? cache() : other_slots() / std::to_string(*slot);
    }
    [[nodiscard]] fs::path downloads() const { return slot_cache() / "downloads"; }
    // What uv knows of the indexes.
    [[nodiscard]] fs::path uv_cache() const { return slot_cache() / "uv"; }
    // A data folder for `plan --resolve`.
    [[nodiscard]] fs::path previews() const { return cache() / "previews"; }
    // Source builds that have not finished.
    [[nodiscard]] fs::path builds() const { return cache() / "builds"; }
    // The programs that were fetched. A preview uses those of the data folder that it is in.
    [[nodiscard]] fs::path tools() const {
        return shared_tools.empty() ? cache() / "tools" : shared_tools;
    }
    [[nodiscard]] fs::path micromamba(const std::string& sha256) const;
    [[nodiscard]] fs::path uv(const std::string& sha256) const {
        return tools() / folder_name_of(sha256) / k_platform.program("uv");
    }
    // Its name marks it as cudaprov's, from its making to its deletion.
    [[nodiscard]] fs::path all_scratch() const { return draft_of(root / "tmp"); }
    [[nodiscard]] fs::path scratch() const {
        return all_scratch() / std::to_string(slot.value_or(0));
    }
    // Whether it is in the cache or the scratch folder, where a mirror's file never is.
    [[nodiscard]] bool is_own_file(const fs::path& path) const {
        return is_within(path, cache()) || is_within(path, scratch());
    }
    [[nodiscard]] fs::path environments() const { return root / "envs"; }
    [[nodiscard]] fs::path environment(const std::string& name) const {
        return environments() / name;
    }
    // This and default_link are pointers: on Windows, no path leads through them.
    [[nodiscard]] fs::path current(const std::string& name) const {
        return environment(name) / "current";
    }
    // What `remove` renames `current` to, until all else of the environment is gone.
    [[nodiscard]] fs::path removed(const std::string& name) const {
        return environment(name) / ".cudaprov-removed";
    }
    [[nodiscard]] fs::path default_link() const { return root / "default"; }
    [[nodiscard]] fs::path write_lock() const;
    // Whether something outside has to follow the default environment's generations: the loader's
    // cache, or on Windows the user's variables.
    [[nodiscard]] bool feeds_loader() const { return scope == Scope::system || k_on_windows; }
    // Exists while that may not match the default environment.
    [[nodiscard]] fs::path stale_cache_marker() const {
        return root / (k_on_windows ? "variables-pending" : "ldconfig-pending");
    }
    // Empty when there is no default.
    [[nodiscard]] std::string default_name() const;
};

// Root runs programs from the data folder, and puts its libraries on everyone's path. Throws
// InputError when this is root, and another user could change the folder.
void require_trusted(const Home& home);

// Throws InputError when the folder's path could not be written in a PATH.
Home home_for(Scope scope);

}  // namespace cudaprov
