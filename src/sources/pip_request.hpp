#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// What pip is told about a plan's Python packages.
class PipRequest {
public:
    // `built_wheel` is that of the stack's source build.
    PipRequest(const Plan& plan, fs::path built_wheel)
        : m_plan(plan), m_built_wheel(std::move(built_wheel)) {}

    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] const fs::path& built_wheel() const { return m_built_wheel; }
    // The frameworks and the user's own lines.
    [[nodiscard]] Strings requirements() const;
    // Whether a line names a folder, a file or a repository.
    [[nodiscard]] bool names_a_place() const;
    // Whether a line names such a place that is no wheel, so that pip has to build it.
    [[nodiscard]] bool builds_from_a_place() const;
    // Whether pip's own settings and the frameworks' pages are enough to find every package.
    [[nodiscard]] bool comes_from_index() const;
    // What the manifest holds pip and the frameworks' dependencies to.
    [[nodiscard]] Strings bounds() const;
    // These are pages and not an index, so that only a publisher's own packages come from there.
    [[nodiscard]] Strings pages() const;
    // The options that give pip those pages.
    [[nodiscard]] Strings page_options() const;
    // The requirements, within the bounds and the versions of `pins`.
    [[nodiscard]] Strings arguments(const Artifacts& pins) const;
    // "Downloading TensorFlow and its packages with pip".
    [[nodiscard]] ProgressStep download_step(Progress& progress) const;

private:
    const Plan& m_plan;
    fs::path m_built_wheel;
};

}  // namespace cudaprov
