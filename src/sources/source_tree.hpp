#pragma once

#include "model/recipe.hpp"
#include "model/spec.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// The source of a `build:`, which is only ever read.
class SourceFolder {
public:
    // What git, Bazel and cudaprov itself keep in the folder is no part of it.
    SourceFolder(const fs::path& folder, const std::vector<fs::path>& excluded);

    // Of every file's name and content.
    [[nodiscard]] std::string digest() const;
    void copy_to(const fs::path& destination) const;

private:
    fs::path m_folder;
    std::vector<fs::path> m_files;  // relative, and sorted
};

// The release that the source says it is; empty when it is not the source that the recipes build.
Version version_of_source(const fs::path& folder, const Recipes& recipes);

// Checks out `revision`, or the settings' ref if that is empty, into a new folder. Returns the
// commit.
std::string check_out(const ClientContext& context, const fs::path& git,
                      const BuildSettings& constraint, const std::string& revision,
                      const fs::path& destination);

// For a build from a plain folder: reads its digest, and narrows the version range to its release.
// Throws InputError when it is not that framework's source.
void read_source_folder(const Spec& spec, const Manifest& manifest, const Home& home,
                        FrameworkConstraint& constraint);

}  // namespace cudaprov
