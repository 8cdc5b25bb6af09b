#include "assemble/prefix_layout.hpp"

#include "store/layouts.hpp"

namespace cudaprov {
namespace {

using FilesByPath = std::map<std::string, LinkedFile>;

std::string ptxas_path(const Platform& platform) {
    return fmt::format("bin/ptxas{}", platform.executable_extension);
}

// Where a package's file goes in the prefix; empty when it stays out.
std::string place(const std::string& member, const Artifact& artifact,
                  const PrefixContents& contents) {
    std::string path = prefix_path_of(*contents.platform, member);
    if (path.starts_with("licenses/")) return path.insert(path.find('/'), "/" + artifact.name);
    // The rest of a compiler package would be an nvcc that cannot compile.
    if (artifact.component == Component::ptxas)
        return path == ptxas_path(*contents.platform) || path.starts_with("nvvm/libdevice/") ? path
                                                                                             : "";
    if (is_optional_static(path)) return contents.static_libraries ? path : "";
    const bool for_linking = path.ends_with(".a") || contains(path, "/stubs/");
    const bool links =
        contents.compiler || contents.static_libraries || artifact.name == k_whole_toolkit;
    return for_linking && !links ? "" : path;
}

void add_link(FilesByPath& layout, const fs::path& path, const fs::path& target) {
    if (path == target) return;
    SealedFile link{path.generic_string()};
    link.link = target.lexically_relative(path.parent_path()).generic_string();
    layout.emplace(path.generic_string(), LinkedFile{link, {}});
}

// The file that `path` leads to through any links; null when it dangles.
const SealedFile* follow(const FilesByPath& layout, std::string path) {
    for (int hops = 0; hops < 8; ++hops) {
        const auto found = layout.find(path);
        if (found == layout.end()) return nullptr;
        const SealedFile& file = found->second.file;
        if (file.link.empty()) return &file;
        path = (fs::path(path).parent_path() / file.link).lexically_normal().generic_string();
    }
    return nullptr;
}

// libfoo.so.1 may lead to a library with that soname or to libfoo.so.1.2.3, never to libfoo.so.2.
bool is_honest(const SealedFile& link, const SealedFile& target) {
    const std::string name = fs::path(link.path).filename().string();
    return target.soname.empty() || name == target.soname ||
           (fs::path(target.path).filename().string() + ".").starts_with(name + ".");
}

void drop_bad_links(FilesByPath& layout) {
    Strings bad;
    for (const auto& [path, entry] : layout) {
        if (entry.file.link.empty()) continue;
        const SealedFile* target = follow(layout, path);
        if (target == nullptr || !is_honest(entry.file, *target)) bad.push_back(path);
    }
    for (const auto& path : bad) layout.erase(path);
}

// The chain libfoo.so -> libfoo.so.1 -> libfoo.so.1.2.3, so that ldconfig has no link to make.
void add_soname_links(FilesByPath& layout) {
    for (const auto& [path, entry] : FilesByPath(layout)) {
        const std::string& soname = entry.file.soname;
        const auto suffix = soname.find(".so");
        // A stub must not answer to the name that the loader asks for.
        if (suffix == std::string::npos || contains(soname, "/") || contains(path, "/stubs/"))
            continue;
        const fs::path folder = fs::path(path).parent_path();
        add_link(layout, folder / soname, path);
        add_link(layout, folder / soname.substr(0, suffix + 3), folder / soname);
    }
}

// CUPTI's headers have all sorts of names, so only their origin tells them.
void add_cupti_folder(FilesByPath& layout, const std::vector<StoreEntry>& entries,
                      const PrefixContents& contents) {
    Strings paths;
    for (const auto& [path, entry] : layout) {
        if (is_cupti_library(path)) paths.push_back(path);
    }
    for (const auto& entry : entries) {
        const bool is_all_cuptis = contains(entry.artifact.name, "cupti");
        for (const auto& stored : entry.files) {
            if (!is_all_cuptis && !contains(stored.path, k_cupti_folder)) continue;
            std::string path = place(stored.path, entry.artifact, contents);
            if (path.starts_with("include/") && layout.contains(path))
                paths.push_back(std::move(path));
        }
    }
    for (const auto& path : paths) add_link(layout, std::string(k_cupti_folder) + path, path);
}

// It has no symlinks, and names that differ only by case are one.
Layout lay_out_for_windows(const std::vector<StoreEntry>& entries, const PrefixContents& contents) {
    FilesByPath layout;
    for (const auto& entry : entries) {
        for (const auto& stored : entry.files) {
            const std::string path = place(stored.path, entry.artifact, contents);
            const Version variant = cuda_variant_of(stored.path);
            if (path.empty() || !stored.link.empty() ||
                (!variant.empty() && !contents.cuda.empty() &&
                 variant.major() != contents.cuda.major()))
                continue;
            if (entry.artifact.component == Component::ptxas && path == ptxas_path(k_windows))
                layout.erase(path);
            for (const auto& name : {path, second_path_of(path)}) {
                LinkedFile linked{stored, entry.folder / stored.path};
                linked.file.path = name;
                if (!name.empty()) layout.emplace(lower(name), std::move(linked));
            }
        }
    }
    Layout files;
    for (auto& [path, entry] : layout) files.push_back(std::move(entry));
    return files;
}

}  // namespace

Layout lay_out_prefix(const std::vector<StoreEntry>& entries, const PrefixContents& contents) {
    if (contents.platform->is_windows()) return lay_out_for_windows(entries, contents);
    FilesByPath layout;
    for (const auto& entry : entries) {
        for (const auto& stored : entry.files) {
            SealedFile file = stored;
            file.path = place(stored.path, entry.artifact, contents);
            if (file.path.empty() || !file.link.empty()) continue;
            // A ptxas of its own was chosen because the toolkit's does not know the GPU.
            if (entry.artifact.component == Component::ptxas && file.path == "bin/ptxas")
                layout.erase(file.path);
            layout.emplace(file.path, LinkedFile{file, entry.folder / stored.path});
        }
    }
    // After all files: one package's link may share its path with another package's file.
    for (const auto& entry : entries) {
        for (const auto& stored : entry.files) {
            if (stored.link.empty()) continue;
            const auto aim = (fs::path(stored.path).parent_path() / stored.link).lexically_normal();
            const std::string path = place(stored.path, entry.artifact, contents);
            const std::string target = place(aim.generic_string(), entry.artifact, contents);
            if (!path.empty() && !target.empty()) add_link(layout, path, target);
        }
    }
    drop_bad_links(layout);
    add_soname_links(layout);
    // A link that led through a dropped one dangles now.
    drop_bad_links(layout);
    add_cupti_folder(layout, entries, contents);
    // conda's nvcc looks for its libraries there.
    if (contents.compiler) add_link(layout, "lib", "lib64");
    Layout files;
    for (auto& [path, entry] : layout) files.push_back(std::move(entry));
    return files;
}

void write_prefix(const fs::path& prefix, const Layout& files, const Platform& platform) {
    for (const char* folder : {"bin", "include", platform.is_windows() ? "lib/x64" : "lib64"})
        fs::create_directories(prefix / folder);
    link_files(prefix, files);
}

}  // namespace cudaprov
