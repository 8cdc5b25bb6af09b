#pragma once

#include "sources/source.hpp"

namespace cudaprov {

// Files that cudaprov fetches itself: a publisher's, a mirror's or the user's own.
class DirectSource final : public Source {
public:
    DirectSource(Origin origin, SourceContext context)
        : m_origin(std::move(origin)), m_context(context) {}

    void pin(PlannedFiles& files, Destination& destination) override;
    void fetch(const PlannedFiles& files, Destination& destination) override;

private:
    [[nodiscard]] const CudaComponent& component_of(const PlannedFile& file) const;

    Origin m_origin;
    SourceContext m_context;
};

}  // namespace cudaprov
