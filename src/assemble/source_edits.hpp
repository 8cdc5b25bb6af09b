#pragma once

#include "base/progress.hpp"
#include "model/recipe.hpp"

namespace cudaprov {

// Puts each value where its {name} stands.
std::string with_placeholders(std::string text, const Variables& values);

// What a recipe changes in the working copy of a source.
class SourceEdits {
public:
    SourceEdits(const Recipe& recipe, const Variables& placeholders);

    // Differs whenever the result could.
    [[nodiscard]] std::string digest() const;
    // A source that lacks an edit's text may have been mended already, so that is only noted.
    void apply(const fs::path& source, Progress& progress) const;

private:
    std::vector<SourceEdit> m_edits;
    std::vector<ArchiveAddress> m_addresses;
};

}  // namespace cudaprov
