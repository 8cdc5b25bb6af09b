#pragma once

#include "engine/init.hpp"
#include "project/draft.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

struct SettledDraft {
    Draft draft;
    Stack stack;
};

// Finds the draft that departs least from a project, and still resolves.
class DraftSearch {
public:
    // `file` is the env.yaml that is to be written.
    DraftSearch(const Project& project, const Manifest& manifest, fs::path file, Host host,
                bool is_elsewhere);

    // Throws the NoStack, or the InputError, of the draft that follows the project wholly.
    [[nodiscard]] SettledDraft settle(const InitRequest& options) const;

    // The first release that works here, from the newest of those in `range` on. Empty with none.
    [[nodiscard]] Version oldest_working(const std::string& key, const std::string& range,
                                         const Choices& choices) const;
    [[nodiscard]] Choices choices_of(const InitRequest& options) const;
    [[nodiscard]] const fs::path& file() const { return m_file; }
    [[nodiscard]] const Host& host() const { return m_host; }
    [[nodiscard]] Draft draft_with(const Choices& choices) const;

private:
    [[nodiscard]] Stack resolve_draft(const Draft& draft) const;
    [[nodiscard]] std::optional<SettledDraft> attempt(Draft draft,
                                                      std::set<std::string>& tried) const;
    [[nodiscard]] std::optional<SettledDraft> attempt_with_pythons(
        const Choices& choices, std::set<std::string>& tried) const;
    [[nodiscard]] std::vector<Version> pythons_to_try(const Choices& choices) const;
    [[nodiscard]] std::optional<ProjectDate> date_for(const Choices& choices) const;
    void move_frameworks(const Draft& first, bool moves_pins, Choices& choices) const;

    const Project& m_project;
    const Manifest& m_manifest;
    fs::path m_file;
    Host m_host;
    Scope m_scope;
    Tools m_tools;
    std::optional<ProjectDate> m_date;
};

}  // namespace cudaprov
