#pragma once

#include "store/generation.hpp"
#include "store/store.hpp"

namespace cudaprov {

// The digest under which the store keeps the unpacked wheel of a locked file. A source package has
// one for each Python, since it is built.
std::string wheel_key(const Artifact& file, const Lock& lock);

// The same for the wheel of a generation's `project`.
std::string project_key(const GenerationSpec& generation);

// Unpacks a wheel into the store, under `file.sha256`. Throws Error when it is not one.
StoreEntry store_wheel(const Home& home, const Artifact& file, const fs::path& archive,
                       const std::function<void(std::size_t)>& on_progress = {});
// Nothing unless it is there, whole and intact. One in the system's store is imported.
std::optional<StoreEntry> take_wheel(const Home& home, const std::string& name,
                                     const std::string& key);

// Earlier releases kept the archives, in these folders. They are only read.
std::vector<fs::path> wheel_archive_folders(const Home& home);
// Empty when none has the file. It is not hashed.
fs::path kept_archive(const Home& home, const Artifact& file);

}  // namespace cudaprov
