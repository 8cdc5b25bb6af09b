#pragma once

#include "assemble/build_tools.hpp"
#include "os/folder_lock.hpp"
#include "plan/plan.hpp"
#include "sources/fetched.hpp"

namespace cudaprov {

// One `build:`. It works in a folder of its own, which outlasts a failure or an interruption so
// that Bazel can go on where it stopped.
class SourceBuilder {
public:
    SourceBuilder(const ClientContext& context, const Plan& plan);

    // Whether the store has its wheel, which may have come from a bundle just now.
    [[nodiscard]] bool is_built() const { return m_wheel.has_value(); }
    // Fetches and checks the source, unless it is built.
    void prepare_source();
    // The stored wheel. If need be, it is built with the Python, CUDA and gcc of `fetched`.
    StoreEntry wheel(const Fetched& fetched);

private:
    void take_bundled_wheel();
    void fetch_source();
    void prepare(const Fetched& fetched) const;
    [[nodiscard]] Variables placeholders() const;
    [[nodiscard]] Strings filled(Strings words) const;
    [[nodiscard]] Variables variables() const;
    void run(const std::string& label, const std::string& log_name, Strings arguments) const;
    void compile() const;
    [[nodiscard]] fs::path package() const;
    const BuildTools& tools();

    [[nodiscard]] fs::path source() const { return m_folder / "source"; }

    const ClientContext& m_context;
    const Plan& m_plan;
    const SourceBuild& m_build;
    std::string m_title;
    fs::path m_folder;
    Generation m_environment;  // the Python, CUDA and gcc that build it
    std::optional<FolderLock> m_lock;
    std::optional<BuildTools> m_tools;
    std::string m_revision;
    std::optional<StoreEntry> m_wheel;
};

}  // namespace cudaprov
