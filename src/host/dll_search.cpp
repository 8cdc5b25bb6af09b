#include "host/dll_search.hpp"

#include <set>

#include "binary/pe.hpp"
#include "os/windows_system.hpp"

namespace cudaprov {
namespace {

class ImportWalk {
public:
    ImportWalk(const DllOrder& order, const std::function<bool(const std::string&)>& is_loaded)
        : m_order(order), m_is_loaded(is_loaded) {}

    std::vector<DllProblem> run(const fs::path& binary) {
        m_pending = {binary};
        for (std::size_t i = 0; i < m_pending.size(); ++i) {
            const fs::path importer = m_pending[i];
            const ByteFile file(importer);
            const auto pe = PeFile::open(file);
            for (const auto& entry : pe ? pe->imports() : std::vector<PeImport>()) {
                if (!entry.is_delayed && !is_api_set(entry.library) &&
                    !(m_is_loaded && m_is_loaded(entry.library)))
                    follow(importer, entry);
            }
        }
        return std::move(m_problems);
    }

private:
    struct Found {
        LibraryLookup lookup;
        std::optional<std::set<std::string>> exports{};  // nothing where they are not compared
        bool is_reported = false;
    };

    // The loader loads a name only once, so the first lookup decides.
    Found& look_up(const std::string& name) {
        const auto [entry, is_new] = m_found.try_emplace(lower(name));
        Found& found = entry->second;
        if (!is_new) return found;
        found.lookup = find_dll(name, m_order);
        const LibraryCopy* picked = found.lookup.picked();
        // Windows' own DLLs fit each other. What installers and users have put among them may not.
        const std::string& key = entry->first;
        if (picked == nullptr || (picked->via == k_via_system && !is_cpp_runtime(key) &&
                                  !contains(key, "64_") && found.lookup.copies.size() == 1))
            return found;
        const ByteFile file(picked->path);
        if (const auto pe = PeFile::open(file)) found.exports = pe->exports();
        m_pending.push_back(picked->path);
        return found;
    }

    void follow(const fs::path& importer, const PeImport& entry) {
        Found& found = look_up(entry.library);
        if (found.is_reported) return;
        const auto lacked = std::ranges::find_if(entry.symbols, [&](const std::string& symbol) {
            return found.exports && !found.exports->contains(symbol);
        });
        if (found.lookup.picked() != nullptr && lacked == entry.symbols.end()) return;
        found.is_reported = true;
        m_problems.push_back(
            {importer, found.lookup, lacked == entry.symbols.end() ? "" : *lacked});
    }

    const DllOrder& m_order;
    const std::function<bool(const std::string&)>& m_is_loaded;
    std::map<std::string, Found> m_found;
    std::vector<fs::path> m_pending;
    std::vector<DllProblem> m_problems;
};

}  // namespace

DllOrder standard_dll_order(const fs::path& program_folder, const Variables& variables) {
    std::error_code no_folder;
    DllOrder order{{program_folder, k_via_program},
                   {windows_system_folder(), k_via_system},
                   {windows_folder() / "System", "Windows' folder"},
                   {windows_folder(), "Windows' folder"},
                   {fs::current_path(no_folder), "the current folder"}};
    if (const auto path = variables.find("PATH"); path != variables.end()) {
        for (const auto& folder : search_folders(path->second))
            order.push_back({folder, k_via_path});
    }
    return order;
}

LibraryLookup find_dll(const std::string& name, const DllOrder& order) {
    static const Strings k_known = known_dlls();
    LibraryLookup lookup{name, {}};
    if (has(k_known, lower(name))) {
        lookup.copies.push_back({windows_system_folder() / name, k_via_system, name});
        return lookup;
    }
    std::set<std::string> seen;
    for (const bool is_searched : {true, false}) {
        for (const auto& [folder, via] : order) {
            const fs::path path = (folder / name).lexically_normal();
            // The loader passes over a 32-bit file too.
            if (!folder.empty() && via.empty() != is_searched &&
                seen.insert(lower(path.string())).second && is_x86_64_pe(path))
                lookup.copies.push_back({path, via, name});
        }
    }
    return lookup;
}

bool is_api_set(const std::string& name) {
    return lower(name).starts_with("api-ms-") || lower(name).starts_with("ext-ms-");
}

bool is_cpp_runtime(const std::string& name) {
    return std::ranges::any_of(
        Strings{"msvcp", "vcruntime", "vcomp", "concrt", "msvcr1"},
        [&](const std::string& start) { return lower(name).starts_with(start); });
}

std::string DllProblem::describe() const {
    const std::string who = importer.filename().string();
    if (const LibraryCopy* picked = lookup.picked()) {
        return fmt::format(
            "{} imports {} from {}, and the copy that Windows picks lacks it: {} ({})", who, symbol,
            lookup.name, picked->path.string(), picked->via);
    }
    if (lookup.copies.empty())
        return fmt::format("{} imports {}, which is not found", who, lookup.name);
    return fmt::format("{} imports {}, which is in {}, where it is not searched for", who,
                       lookup.name, lookup.copies[0].path.parent_path().string());
}

std::string DllProblem::cause() const {
    if (is_cpp_runtime(lookup.name)) return "system-runtime-missing";
    if (lookup.picked() != nullptr) return "library-shadowed";
    return lookup.copies.empty() ? "library-missing" : "library-not-on-path";
}

std::vector<DllProblem> find_dll_problems(
    const fs::path& binary, const DllOrder& order,
    const std::function<bool(const std::string&)>& is_loaded) {
    return ImportWalk(order, is_loaded).run(binary);
}

}  // namespace cudaprov
