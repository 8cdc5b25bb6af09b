#pragma once

#include "sources/package_supply.hpp"

namespace cudaprov {

// Whether a package may be built to learn what it needs.
enum class Builds : bool { refused, allowed };

// What a client is to resolve.
struct PackageProblem {
    PackageSupply& supply;
    Builds builds;
    // Trees that have been built are not among them, and what those need is.
    std::vector<PackageLine> lines{};
    Artifacts pins{};  // the locked versions, which are kept for as long as they fit
};

// Placeholders, in a folder that lasts as long as this does.
class Placeholders {
public:
    explicit Placeholders(const PackageProblem& problem);

    [[nodiscard]] const fs::path& folder() const { return m_folder.path(); }
    // One for each tree, which has none of its dependencies.
    [[nodiscard]] const std::map<std::string, fs::path>& of_trees() const { return m_trees; }
    // Empty unless the store has the file.
    fs::path add(const Artifact& file);
    // The file that one stands for; nothing for a tree's, or for a real file.
    [[nodiscard]] std::optional<Artifact> original_of(const std::string& file_name) const;

private:
    PackageSupply& m_supply;
    ScratchFolder m_folder;
    std::map<std::string, fs::path> m_trees;  // by package
    std::map<std::string, Artifact> m_files;  // by the placeholder's name
};

}  // namespace cudaprov
