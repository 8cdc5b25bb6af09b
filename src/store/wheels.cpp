#include "store/wheels.hpp"

#include "base/sha256.hpp"
#include "store/package_lists.hpp"
#include "store/released_layout.hpp"

namespace cudaprov {
namespace {

Digests unpack_whole_wheel(const Artifact& file, const fs::path& archive, const fs::path& folder,
                           const std::function<void(std::size_t)>& on_progress) {
    fs::create_directories(folder);
    UnpackOptions options;
    options.on_progress = on_progress;
    options.largest_hashed = k_largest_always_hashed;
    Digests digests = unpack(archive, folder, options);
    if (dist_info_in(folder).empty()) {
        throw Error("bad-archive", fmt::format("{} is not a wheel: it has no METADATA", file.file),
                    "Get the file from its publisher again.");
    }
    return digests;
}

}  // namespace

std::string wheel_key(const Artifact& file, const Lock& lock) {
    // A source build's own digest names the entry that holds its archive.
    if (file.is_wheel() && file.source != SourceId::build) return file.sha256;
    return sha256_of_text(fmt::format("{} for {} on {}", file.sha256,
                                      Version(lock.stack.at(Component::python)).series(),
                                      lock.build_key()));
}

std::string project_key(const GenerationSpec& generation) {
    Artifact source;
    source.sha256 = generation.project_digest + generation.project.string();
    return wheel_key(source, generation.lock);
}

StoreEntry store_wheel(const Home& home, const Artifact& file, const fs::path& archive,
                       const std::function<void(std::size_t)>& on_progress) {
    const ScratchFolder unpacked(home.scratch() / ("unpacked-" + folder_name_of(file.sha256)));
    return Store(home).add({file, {}, unpacked.path(), true, true},
                           unpack_whole_wheel(file, archive, unpacked.path(), on_progress));
}

std::optional<StoreEntry> take_wheel(const Home& home, const std::string& name,
                                     const std::string& key) {
    return Store(home).take({name, key, {}, false, true});
}

std::vector<fs::path> wheel_archive_folders(const Home& home) {
    return {home.cache() / "wheels", released_cache(home) / "wheels"};
}

fs::path kept_archive(const Home& home, const Artifact& file) {
    for (const auto& folder : wheel_archive_folders(home)) {
        if (fs::path path = folder / file.sha256 / file.file; is_file(path)) return path;
    }
    return {};
}

}  // namespace cudaprov
