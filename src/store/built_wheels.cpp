#include "store/built_wheels.hpp"

#include "base/sha256.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

std::string index_key_of_build(const SourceBuild& build, const std::string& revision) {
    return "build+" + sha256_of_text(build.key + revision);
}

}  // namespace

std::string known_revision(const SourceBuild& build, const std::optional<Lock>& lock) {
    if (build.settings.is_plain_folder()) return build.settings.tree_digest;
    for (const auto& file : lock.value_or(Lock()).files_of(build.framework)) {
        if (file.source == SourceId::build && file.name == build.key) return file.version;
    }
    return {};
}

std::optional<StoreEntry> find_built_wheel(const Home& home, const SourceBuild& build,
                                           const std::string& revision) {
    if (revision.empty()) return std::nullopt;
    auto entry = Store(home).recall(index_key_of_build(build, revision));
    // Two builds can give the same bytes, and so share an entry.
    if (entry) {
        entry->artifact.name = build.key;
        entry->artifact.version = revision;
    }
    return entry;
}

StoreEntry keep_built_wheel(const Home& home, const SourceBuild& build, const std::string& revision,
                            const fs::path& wheel) {
    const Store store(home);
    const std::string sha256 = sha256_of_file(wheel);
    // An earlier build with the same bytes has another log.
    if (store.find(sha256)) discard(home.entry(sha256));
    StoreEntry entry = store.add(
        {{build.framework, SourceId::build, build.key, revision, wheel.filename().string(), sha256},
         {},
         wheel.parent_path()});
    store.remember(index_key_of_build(build, revision), entry.artifact.sha256);
    return entry;
}

}  // namespace cudaprov
