#include "assemble/shared_wheels.hpp"

#include "binary/elf.hpp"
#include "store/layouts.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

StoreEntry as_entry(const InstalledPackage& package) {
    StoreEntry entry{{Component::cuda, SourceId::pip, package.name, package.version, {}, {}},
                     {},
                     package.metadata.parent_path()};
    const std::string site = entry.folder.string() + "/";
    for (const auto& path : recorded_paths(package)) {
        if (!path.starts_with(site)) continue;
        SealedFile file{path.substr(site.size())};
        const std::string place = file.path.starts_with("nvidia/") ? prefix_path_of(file.path) : "";
        const bool is_library = place.starts_with("lib64/") && contains(place, ".so");
        if ((!is_library && !place.starts_with("include/")) || !is_file(path)) continue;
        if (is_library)
            file.soname = read_elf_linkage(ByteFile(path)).value_or(ElfLinkage{}).soname;
        entry.files.push_back(std::move(file));
    }
    return entry;
}

bool is_of_other_major(const InstalledPackage& package, const Generation& generation) {
    const auto suffix = package.name.rfind("-cu");
    const auto major = suffix == std::string::npos
                           ? std::nullopt
                           : Version::parse(package.name.substr(suffix + 3));
    return generation.lock.findings && major &&
           major->major() != Version(generation.lock.stack.at(Component::cuda)).major();
}

// Its headers, and the names without a version, stay those of the stack's own CUDA.
void add_libraries(const StoreEntry& wheel, Layout& files) {
    for (SealedFile file : wheel.files) {
        const fs::path original = wheel.folder / file.path;
        file.path = prefix_path_of(file.path);
        const auto is_taken = [&](const LinkedFile& other) { return other.file.path == file.path; };
        if (!file.soname.empty() && k_platform.is_versioned_library(file.path) &&
            std::ranges::none_of(files, is_taken))
            files.push_back({file, original});
    }
}

}  // namespace

Layout lay_out_shared_prefix(const Generation& generation, std::vector<StoreEntry> entries,
                             const PrefixContents& contents) {
    std::vector<StoreEntry> beside;
    for (const auto& package : installed_packages(generation.venv())) {
        // nvcc's own copy of these templates may be another release, and must stay whole.
        const bool nvcc_has_it = contents.compiler && contains(package.name, "cccl");
        if (!package.name.starts_with("nvidia-") || nvcc_has_it) continue;
        if (is_of_other_major(package, generation)) {
            beside.push_back(as_entry(package));
        } else if (generation.shares_cuda) {
            entries.push_back(as_entry(package));
        }
    }
    auto files = lay_out_prefix(entries, contents);
    for (const auto& entry : beside) add_libraries(entry, files);
    const std::string top = generation.folder.string() + "/";
    const std::string venv = generation.venv().string() + "/";
    for (auto& [file, original] : files) {
        if (!original.native().starts_with(venv)) continue;
        for (auto depth = std::ranges::count(file.path, '/'); depth >= 0; --depth)
            file.link += "../";
        file.link += std::exchange(original, {}).string().substr(top.size());
    }
    return files;
}

}  // namespace cudaprov
