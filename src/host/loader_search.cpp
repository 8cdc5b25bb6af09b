#include "host/loader_search.hpp"

#include <set>

#include "binary/elf.hpp"
#include "binary/pe.hpp"
#include "host/existing_cuda.hpp"
#include "os/machine.hpp"

namespace cudaprov {
namespace {

std::optional<ElfLinkage> linkage_of(const fs::path& path) {
    return is_file(path) ? read_elf_linkage(ByteFile(path)) : std::nullopt;
}

std::vector<fs::path> folders_in(const std::string& run_path, const fs::path& binary) {
    const std::string origin = binary.parent_path().string();
    std::vector<fs::path> folders;
    for (const auto& entry : split(run_path, ":")) {
        const fs::path folder =
            replace_all(replace_all(entry, "${ORIGIN}", origin), "$ORIGIN", origin);
        if (is_folder(folder)) add_once(folders, real_path(folder));
    }
    return folders;
}

}  // namespace

RunPaths RunPaths::then(const fs::path& binary) const {
    if (k_on_windows) return *this;
    const ElfLinkage linkage = linkage_of(binary).value_or(ElfLinkage());
    RunPaths next{{}, folders_in(linkage.runpath, binary), !linkage.runpath.empty()};
    if (!next.has_late) next.early = folders_in(linkage.rpath, binary);
    append(next.early, early);
    return next;
}

LoaderSearch::LoaderSearch(const Variables& variables) : m_cached(cached_libraries()) {
    if (k_on_windows) {
        m_standard_order = standard_dll_order({}, variables);
        return;
    }
    const auto value = [&](const char* name) {
        return variables.contains(name) ? variables.at(name) : "";
    };
    for (const auto& file : split(value("LD_PRELOAD"), ": ")) m_preloaded.emplace_back(file);
    const std::string list = value("LD_LIBRARY_PATH");
    // An empty entry is the current folder.
    for (const auto& folder :
         split(list.empty() ? "" : replace_all(":" + list + ":", "::", ":.:"), ":;"))
        m_library_path.emplace_back(folder);

    const std::string own = "/usr/lib/" + machine_architecture() + "-linux-gnu";
    for (const auto& folder : Strings{own, "/usr/lib64", "/usr/lib"})
        add_folder(folder, "the system's folders");
}

void LoaderSearch::add_folder(const fs::path& folder, const std::string& via) {
    m_last_folders.push_back({folder, via});
}

LibraryLookup LoaderSearch::find(const std::string& name, const RunPaths& paths) const {
    if (k_on_windows) {
        DllOrder order = paths.dll_order.empty() ? m_standard_order : paths.dll_order;
        append(order, m_last_folders);
        return find_dll(name, order);
    }
    LibraryLookup lookup{name, {}};
    std::set<fs::path> seen;
    const auto consider = [&](const fs::path& path, const std::string& via) {
        // The loader ignores a 32-bit file too.
        const auto linkage = linkage_of(path);
        if (linkage && seen.insert(real_path(path)).second)
            lookup.copies.push_back({path, via, linkage->soname});
    };
    for (const auto& file : m_preloaded) {
        if (linkage_of(file).value_or(ElfLinkage()).soname == name) consider(file, "LD_PRELOAD");
    }
    for (const auto& folder : paths.early) {
        if (!paths.has_late) consider(folder / name, "the run path");
    }
    for (const auto& folder : m_library_path) consider(folder / name, "LD_LIBRARY_PATH");
    for (const auto& folder : paths.late) consider(folder / name, "the run path");
    for (const auto& path : m_cached) {
        if (path.filename() == name) consider(path, "the loader's cache");
    }
    for (const bool searched : {true, false}) {
        for (const auto& [folder, via] : m_last_folders) {
            if (via.empty() != searched) consider(folder / name, via);
        }
    }
    return lookup;
}

Strings LoaderSearch::reachable_names() const {
    std::set<std::string> names;
    const auto consider = [&](const fs::path& path) {
        const std::string name = path.filename().string();
        if (contains(name, k_on_windows ? "64_" : ".so.")) names.insert(name);
    };
    for (const auto& folder : m_standard_order) {
        try {
            std::ranges::for_each(list_if_permitted(folder.path), consider);
        } catch (const Error&) {
            // The loader passes over a drive that is gone too.
        }
    }
    std::ranges::for_each(m_cached, consider);
    for (const auto& folder : m_library_path)
        std::ranges::for_each(list_if_permitted(folder), consider);
    // A link made by hand in one of these is not in the cache.
    for (const auto& [folder, via] : m_last_folders) {
        if (!via.empty()) std::ranges::for_each(list_if_permitted(folder), consider);
    }
    return {names.begin(), names.end()};
}

Strings libraries_linked_by(const fs::path& binary) {
    const ByteFile file(binary);
    const auto pe = PeFile::open(file);
    if (!pe) return read_elf_linkage(file).value_or(ElfLinkage()).needed;
    Strings names;
    for (const auto& entry : pe->imported_libraries()) {
        if (!entry.is_delayed) names.push_back(entry.library);
    }
    return names;
}

}  // namespace cudaprov
