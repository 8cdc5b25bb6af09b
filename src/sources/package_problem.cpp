#include "sources/package_problem.hpp"

#include "sources/wheel_metadata.hpp"

namespace cudaprov {

Placeholders::Placeholders(const PackageProblem& problem)
    : m_supply(problem.supply),
      m_folder(ScratchFolder::adopt(
          create_private_folder(m_supply.clients().context().home.scratch(), "placeholders-"))) {
    for (const auto& tree : m_supply.trees())
        m_trees[tree.line.name] =
            write_placeholder(tree.wheel.entry, Dependencies::left_out, folder());
}

fs::path Placeholders::add(const Artifact& file) {
    const StoreEntry* entry = m_supply.stored(file);
    if (entry == nullptr) return {};
    fs::path path = write_placeholder(*entry, Dependencies::kept, folder());
    m_files.emplace(path.filename().string(), file);
    return path;
}

std::optional<Artifact> Placeholders::original_of(const std::string& file_name) const {
    return m_files.contains(file_name) ? std::optional(m_files.at(file_name)) : std::nullopt;
}

}  // namespace cudaprov
