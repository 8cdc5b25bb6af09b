#pragma once

#include "engine/job.hpp"
#include "engine/wheel_cache.hpp"
#include "sources/pip.hpp"

namespace cudaprov {

// The Python packages of one generation: the frameworks, within their bounds, and the user's own.
class Packages {
public:
    // `built_wheel` is that of the stack's source build.
    Packages(const Job& job, const PythonComponent& python, const Generation& generation,
             fs::path built_wheel = {});

    // Resolves them all together, keeping each locked version that still fits, and downloads them.
    const Artifacts& fetch();
    // Installs what fetch() found, and holds the venv's own pip to the bounds from then on.
    void install() const;
    // Gives a bundle what fetch() found, and the tools that install it. Returns those tools.
    [[nodiscard]] Artifacts pack() const;

private:
    // Whether the lock is for these packages, and the cache or a mirror had all of its files.
    bool find_locked();
    [[nodiscard]] Strings without_index() const;
    [[nodiscard]] Strings requests() const;
    [[nodiscard]] Strings bounds() const;
    [[nodiscard]] Strings index_pages() const;
    [[nodiscard]] bool lock_guides() const;
    void configure_venvs_pip() const;
    [[nodiscard]] Strings arguments(const Artifacts& pins) const;
    [[nodiscard]] Artifacts locked_files() const;
    Strings seed(const fs::path& folder, Artifacts files) const;
    [[nodiscard]] Artifacts fitting_pins(Artifacts locked) const;
    [[nodiscard]] ProcessResult download(const fs::path& folder, Strings words) const;
    [[nodiscard]] ProcessResult resolve(const fs::path& folder, Artifacts pins) const;
    void require_fetchable(const fs::path& folder, const Artifact& pin) const;
    void report_moved(const Artifacts& locked) const;
    void collect(const fs::path& folder, const Strings& seeds, const std::string& output);

    const Job& m_job;
    const PythonComponent& m_python;
    const Generation& m_generation;
    fs::path m_built_wheel;
    Pip m_pip;
    WheelCache m_cache;
    Artifacts m_files;
    bool m_bundled = false;
    Strings m_unlocked;  // folders and repositories, which have no file to lock
};

}  // namespace cudaprov
