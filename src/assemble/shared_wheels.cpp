#include "assemble/shared_wheels.hpp"

#include "binary/elf.hpp"
#include "os/file_contents.hpp"
#include "store/layouts.hpp"
#include "store/package_lists.hpp"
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
        const std::string place =
            file.path.starts_with("nvidia/") ? prefix_path_of(k_linux, file.path) : "";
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
        file.path = prefix_path_of(k_linux, file.path);
        const auto is_taken = [&](const LinkedFile& other) { return other.file.path == file.path; };
        if (!file.soname.empty() && k_linux.is_versioned_library(file.path) &&
            std::ranges::none_of(files, is_taken))
            files.push_back({file, original});
    }
}

// PyTorch's wheel for Windows has NVIDIA's DLLs among its own, in torch/lib.
bool is_nvidias_dll(const std::string& path) {
    const std::string name = lower(path.substr(path.rfind('/') + 1));
    return name.ends_with(".dll") &&
           (name.starts_with("cu") || name.starts_with("nv") || name == "zlibwapi.dll");
}

// A hard link is checked as any file is, so it needs a size and a digest. RECORD has both.
StoreEntry as_windows_entry(const InstalledPackage& package, bool only_dlls) {
    StoreEntry entry{{Component::cuda, SourceId::pip, package.name, package.version, {}, {}},
                     {},
                     package.metadata.parent_path()};
    const std::string record = read_file_if_present(package.metadata / "RECORD").value_or("");
    const ListedDigests listed = parse_record(record);
    for (const auto& member : paths_in_record(record)) {
        const std::string place = prefix_path_of(k_windows, member);
        const bool is_wanted =
            only_dlls ? is_nvidias_dll(place)
                      : member.starts_with("nvidia/") && !place.empty() && !place.ends_with(".exe");
        const fs::path path = entry.folder / member;
        const auto facts = is_wanted && stays_inside(member) ? file_facts(path) : std::nullopt;
        if (!facts) continue;
        SealedFile file{member, facts->size};
        file.is_listed = listed.contains(member) && facts->size > k_largest_always_hashed;
        file.sha256 = file.is_listed ? listed.at(member).sha256 : sha256_of_file(path);
        entry.files.push_back(std::move(file));
    }
    return entry;
}

Layout lay_out_with_hard_links(const Generation& generation, std::vector<StoreEntry> entries,
                               const PrefixContents& contents) {
    std::vector<StoreEntry> beside;
    for (const auto& package : installed_packages(generation.venv())) {
        const bool is_nvidias = package.name.starts_with("nvidia-");
        const bool is_framework = std::ranges::any_of(generation.frameworks(), [&](const auto& id) {
            return id.info().package == package.name || has(id.info().distributions, package.name);
        });
        if (is_nvidias && is_of_other_major(package, generation)) {
            beside.push_back(as_windows_entry(package, true));
        } else if (generation.shares_cuda && (is_nvidias || is_framework) &&
                   !(contents.compiler && contains(package.name, "cccl"))) {
            entries.push_back(as_windows_entry(package, !is_nvidias));
        }
    }
    // The earlier wins, so these add only the DLLs whose names the stack's own CUDA lacks.
    append(entries, beside);
    return lay_out_prefix(entries, contents);
}

}  // namespace

Layout lay_out_shared_prefix(const Generation& generation, std::vector<StoreEntry> entries,
                             const PrefixContents& contents) {
    if (contents.platform->is_windows())
        return lay_out_with_hard_links(generation, std::move(entries), contents);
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
        if (!original.string().starts_with(venv)) continue;
        for (auto depth = std::ranges::count(file.path, '/'); depth >= 0; --depth)
            file.link += "../";
        file.link += std::exchange(original, {}).string().substr(top.size());
    }
    return files;
}

}  // namespace cudaprov
