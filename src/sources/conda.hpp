#pragma once

#include <map>

#include "model/lock.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// A package that the client has checked and unpacked in cudaprov's cache.
struct CondaPackage {
    Artifact file;  // with no component
    fs::path folder;
    fs::path archive;  // missing when the user's own cache had the package only unpacked
};

// Digests by "name=version=build". conda itself gives none, so they may be empty.
using CondaSolution = std::map<std::string, std::string>;

// micromamba, mamba or conda, with conda-forge reached through the user's own settings.
// Every call throws SourceFailure, which starts with `what`, when the client fails.
class Conda {
public:
    Conda(const ClientContext& context, fs::path program)
        : m_context(context), m_program(std::move(program)) {}

    // Those of the solution of `specs` that are called one of `names`, or all of it with no names.
    [[nodiscard]] CondaSolution solve(const Strings& specs, const Strings& names,
                                      const std::string& what) const;
    // No package's script runs.
    [[nodiscard]] std::vector<CondaPackage> fetch(const CondaSolution& solution,
                                                  const std::string& what) const;
    // The newest build of `spec`, and the solution of `others` and of its dependencies but for the
    // one `without`. No client can be asked for that in one run.
    [[nodiscard]] std::vector<CondaPackage> fetch_without(const std::string& without,
                                                          const std::string& spec, Strings others,
                                                          const std::string& what) const;
    // Installs copies of `specs` and their dependencies at `prefix`, and lists what went in.
    [[nodiscard]] Artifacts create(const fs::path& prefix, const Strings& specs,
                                   const std::string& what) const;

    // The same from the `archives` of `files`, with no network.
    void create_from(const fs::path& prefix, const Artifacts& files, std::vector<fs::path> archives,
                     const std::string& what) const;

private:
    [[nodiscard]] Command command(const Strings& arguments) const;
    std::string run(const fs::path& prefix, const Strings& options, const Strings& specs,
                    const std::string& what) const;
    // cudaprov's, then those that `pkgs_dirs` adds. No client can be kept from reading these.
    [[nodiscard]] std::vector<fs::path> all_caches(const std::string& what) const;
    [[nodiscard]] CondaPackage take_fetched(const std::string& name, const std::string& sha256,
                                            const std::string& what) const;

    const ClientContext& m_context;
    fs::path m_program;
};

// "name=version=build", which only that file satisfies.
std::string exact_conda_spec(const Artifact& file);
Strings exact_conda_specs(const Artifacts& files);

}  // namespace cudaprov
