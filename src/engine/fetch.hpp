#pragma once

#include "engine/job.hpp"
#include "store/store.hpp"

namespace cudaprov {

// A source did not deliver a component; planning again without it may find another.
class ComponentUnavailable : public Error {
public:
    ComponentUnavailable(const Error& failure, const CudaComponent& part,
                         bool source_is_down = false)
        : Error(failure),
          m_source(part.via),
          m_component(part.id),
          m_source_is_down(source_is_down) {}

    [[nodiscard]] const Component& component() const { return m_component; }
    // As in Request::failed_sources.
    [[nodiscard]] FailedOrigin what_failed() const {
        return {m_source, m_source_is_down ? std::nullopt : std::optional(m_component)};
    }

private:
    Origin m_source;
    Component m_component;
    bool m_source_is_down;
};

// Intact store entries for every package of the stack's parts, in the stack's order. Fetches
// only what no store has. Files that `lock` names are preferred. `pip_python` is a venv whose
// pip may be used; with an empty path, one is made when needed. For a lock or a bundle,
// an entry may have only its `artifact`.
std::vector<StoreEntry> fetch_parts(const Job& job, const std::optional<Lock>& lock,
                                    const fs::path& pip_python);

}  // namespace cudaprov
