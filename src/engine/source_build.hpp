#pragma once

#include "engine/build_tools.hpp"
#include "store/store.hpp"

namespace cudaprov {

// One `build:`. It works in a folder of its own, which outlasts a failure or an interruption so
// that Bazel can go on where it stopped.
class SourceBuilder {
public:
    // Fetches and checks the source, unless the store has its wheel.
    SourceBuilder(const Job& job, const SourceBuild& build);

    // The stored wheel, built first if need be. `toolkit` is what the stack's prefix is made of.
    StoreEntry wheel(const std::vector<StoreEntry>& toolkit);

private:
    void fetch_source();
    void prepare(const std::vector<StoreEntry>& toolkit) const;
    [[nodiscard]] Variables placeholders() const;
    [[nodiscard]] Strings filled(Strings words) const;
    [[nodiscard]] Variables variables() const;
    void run(const std::string& label, const std::string& log_name, Strings arguments) const;
    void compile() const;
    [[nodiscard]] fs::path package() const;
    const BuildTools& tools();

    [[nodiscard]] fs::path source() const { return m_folder / "source"; }

    const Job& m_job;
    const SourceBuild& m_build;
    fs::path m_folder;
    Generation m_environment;  // the Python, CUDA and gcc that build it
    std::optional<BuildTools> m_tools;
    std::string m_revision;
    std::optional<StoreEntry> m_wheel;
};

}  // namespace cudaprov
