#include "os/stamp.hpp"

#include "os/file_contents.hpp"

namespace cudaprov {

std::optional<FileFacts> stamp_file(const fs::path& path, std::int64_t modified, Hasher* hasher) {
    auto facts = plain_file_facts(path);
    if (!facts) return std::nullopt;
    fs::permissions(path, static_cast<fs::perms>(facts->is_executable ? 0555 : 0444));
    set_modified(path, modified);
    if (hasher != nullptr) hash_file(*hasher, path);
    facts->modified = modified;
    return facts;
}

}  // namespace cudaprov
