#pragma once

#include <set>

#include "sources/extension_builder.hpp"
#include "sources/wheel_builder.hpp"

namespace cudaprov {

// A folder, a repository or a framework's source build, once it has a wheel.
struct BuiltTree {
    PackageLine line;
    Wheel wheel;
};

// What following the requirements through some packages' metadata has found.
struct RequirementWalk {
    struct Unmet {
        Requirement line;   // at the position of the user's line that led to it
        std::string found;  // the version that will not do; empty when the package is absent
    };
    Strings needed;
    std::vector<Unmet> unmet;
};

// Gets the wheels of a plan's Python packages from the store, a mirror, an index or a build, and
// remembers them while the plan is pinned and fetched.
class PackageSupply {
public:
    PackageSupply(PythonClients& clients, MakeToolchain make_toolchain);

    [[nodiscard]] PythonClients& clients() const { return m_clients; }
    [[nodiscard]] const std::vector<BuiltTree>& trees() const { return m_trees; }
    // Those that no lock names.
    [[nodiscard]] Strings unlocked() const;
    [[nodiscard]] const FilePlaces& places() const { return m_places; }
    // Whether there is anything to install beside pip.
    [[nodiscard]] bool is_wanted() const;

    // The wheels of the extensions that have been obtained.
    [[nodiscard]] const Artifacts& extension_files() const { return m_extensions.files(); }
    // Whether the stack was chosen to compile that package, or that line.
    [[nodiscard]] bool is_extension(const std::string& id) const {
        return has(m_plan.stack.findings.extensions, id);
    }
    [[nodiscard]] bool defers(const std::string& id) const {
        return m_defers_extensions && is_extension(id);
    }
    // While this holds, extensions count as needing nothing, so that none is compiled for a stack
    // that may yet change.
    void defer_extensions(bool defers);
    // Whether only a build can resolve the line.
    [[nodiscard]] bool is_tree(const PackageLine& line) const;
    // Throws StackOutdated when one of these source packages is an extension that the stack does
    // not expect.
    void examine_sources(const Artifacts& files);

    // From now on, the file is fetched from there. Its digest is checked all the same.
    void set_place(const std::string& file, const std::string& url) { m_places[file] = url; }
    // Takes a framework's wheel from the store entry of its source build.
    void add_source_build(const StoreEntry& build);
    // Stores a wheel whose digest has been checked.
    void add_archive(const Artifact& file, const fs::path& archive);

    // Reads the entries of those that the store has, side by side.
    void look_up(const Artifacts& files);
    // Meanwhile reads the wheels that the frameworks' releases had last time, which are the
    // largest.
    void read_ahead_during(const std::function<void()>& resolve);
    // Null unless the store has it.
    const StoreEntry* stored(const Artifact& file);
    // Fetches and builds whichever the store lacks. Throws FileNotFetched, or another Error.
    void obtain(const Artifacts& files);
    // For files that have been obtained. It builds the trees that it comes upon.
    RequirementWalk follow(const Artifacts& files);
    // The same files, and the trees. The supply has none of them afterwards.
    std::vector<Wheel> take_wheels(const Artifacts& files);

    // No index for a build's tools, where the packages come from a bundle or there is no network.
    [[nodiscard]] IndexSettings build_settings() const;

private:
    [[nodiscard]] RequirementWalk walk(const std::vector<PackageLine>& lines,
                                       const Artifacts& files) const;
    Artifacts take_local_archives(Artifacts missing);
    void build_own_trees();
    void add_tree(PackageLine line);
    [[nodiscard]] bool is_extension(const Artifact& file) const {
        return !file.is_wheel() && is_extension(file.name);
    }
    [[nodiscard]] fs::path source_of(const Artifact& file);
    [[nodiscard]] fs::path source_of(const PackageLine& line);
    void require_expected(const std::string& id, const fs::path& source) const;
    void build_extension(const Artifact& file);
    bool add_extension(PackageLine& line);

    PythonClients& m_clients;
    const ClientContext& m_context;
    const Plan& m_plan;
    std::map<std::string, StoreEntry> m_entries;  // by the locked file's digest
    FilePlaces m_places;
    std::vector<BuiltTree> m_trees;
    bool m_has_own_trees = false;
    ExtensionBuilder m_extensions;
    bool m_defers_extensions = false;
    std::set<std::string> m_examined;  // the digests of source packages
};

// Whether these are the Python packages of a bundle, which were checked when it was made.
bool is_bundled(const ClientContext& context, const Artifacts& files);

}  // namespace cudaprov
