#pragma once

#include "project/draft.hpp"

namespace cudaprov {

// Says what each of a project's lines becomes beside a draft's frameworks, and keeps the reasons.
class LineRewriter {
public:
    // `folder` is the env.yaml's.
    LineRewriter(const Project& project, const Choices& choices, const Manifest& manifest,
                 const fs::path& folder, const Draft& draft)
        : m_project(project),
          m_choices(choices),
          m_manifest(manifest),
          m_folder(folder),
          m_draft(draft) {}

    // Empty for a line that is left out.
    std::string rewritten(const ProjectLine& one);
    // Whether it comes with the stack.
    [[nodiscard]] bool is_provided(const std::string& name) const;
    // As a line of the env.yaml names it.
    [[nodiscard]] std::string as_place(const fs::path& path) const;

    // The names that share a reason go in one note.
    void note(const std::string& why, const std::string& name);
    void note_provided(const std::string& name);
    [[nodiscard]] Strings notes() const;

    // What the lines so far say of Python: the newest that has their wheels, and the range that one
    // asks for as if it were a package. Each may be empty.
    [[nodiscard]] const Version& newest_python() const { return m_newest_python; }
    [[nodiscard]] const std::string& listed_python() const { return m_listed_python; }
    // The line that newest_python() comes from.
    [[nodiscard]] const std::string& limit_of_python() const { return m_limit_of_python; }

private:
    [[nodiscard]] bool goes_with_overruled_framework(const std::string& name) const;
    [[nodiscard]] bool is_out_of_bounds(const Requirement& line) const;
    [[nodiscard]] bool can_stay_beside(const ProjectLine& one,
                                       const Draft::Framework& framework) const;
    std::string rewritten_framework(const ProjectLine& one, const std::string& key);
    std::string rewritten_place(const ProjectLine& one);
    void limit_python(const Requirement& line);

    const Project& m_project;
    const Choices& m_choices;
    const Manifest& m_manifest;
    const fs::path& m_folder;
    const Draft& m_draft;
    std::vector<std::pair<std::string, Strings>> m_notes_of_lists;
    Version m_newest_python;
    std::string m_limit_of_python;
    std::string m_listed_python;
};

}  // namespace cudaprov
