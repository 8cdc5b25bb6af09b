#pragma once

#include <functional>

#include "sources/python_clients.hpp"
#include "store/store.hpp"

namespace cudaprov {

// Lays out the stack's framework, nvcc and gcc in an empty folder, with these packages beside them.
// Returns the variables that a build needs to find them.
using MakeToolchain = std::function<Variables(const fs::path& folder, const Strings& requirements)>;

// Gets the wheels of the packages that compile against a framework. Each is kept in the store by
// its inputs: its source, the stack and the GPUs.
class ExtensionBuilder {
public:
    ExtensionBuilder(PythonClients& clients, MakeToolchain make_toolchain)
        : m_clients(clients),
          m_context(clients.context()),
          m_plan(clients.plan()),
          m_make_toolchain(std::move(make_toolchain)) {}

    // The wheel, unpacked, from the store or a bundle. `source` is a digest of what it is built
    // from.
    std::optional<StoreEntry> find(const std::string& source);
    // `folder` is one that the builder may write to. Throws Error when the build fails.
    StoreEntry build(const std::string& title, const std::string& source, const fs::path& folder);

    // The wheels that have been found or built, as a lock lists them.
    [[nodiscard]] const Artifacts& files() const { return m_files; }

private:
    [[nodiscard]] std::string inputs_of(const std::string& source) const;
    [[nodiscard]] std::string index_key_of(const std::string& source) const;
    [[nodiscard]] std::optional<StoreEntry> locked_archive(const std::string& source) const;
    [[nodiscard]] StoreEntry keep_archive(const Artifact& file, const fs::path& folder) const;
    [[nodiscard]] StoreEntry unpacked(const StoreEntry& archive) const;
    [[nodiscard]] bool serves_gpus(const StoreEntry& wheel) const;
    StoreEntry take(const StoreEntry& archive, const std::string& source);
    Variables variables_for(const fs::path& folder, int jobs);

    PythonClients& m_clients;
    const ClientContext& m_context;
    const Plan& m_plan;
    MakeToolchain m_make_toolchain;
    std::map<Strings, Variables> m_toolchains;  // by their packages
    Artifacts m_files;
};

}  // namespace cudaprov
