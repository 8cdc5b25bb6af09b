#pragma once

#include "model/stack.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// Bazel, and whatever else a source build needs that the machine lacks, in a folder of their own.
class BuildTools {
public:
    // Fetches them, unless the folder has just these already.
    BuildTools(const ClientContext& context, const SourceBuild& build, fs::path folder);

    // Throws Error when there is none.
    [[nodiscard]] fs::path program(const std::string& name) const;
    // Puts them on the PATH, and the headers among them on the compiler's.
    void add_to(Variables& variables) const;

private:
    void install_with_conda(const Strings& specs) const;
    void install_bazel(const Prerequisite& bazel) const;
    [[nodiscard]] std::vector<fs::path> program_folders() const;
    [[nodiscard]] fs::path conda_prefix() const { return m_folder / "conda"; }

    const ClientContext& m_context;
    const SourceBuild& m_build;
    fs::path m_folder;
};

}  // namespace cudaprov
