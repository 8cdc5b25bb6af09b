#pragma once

#include "sources/source.hpp"

namespace cudaprov {

// CUDA packages that come through conda or pip, one component at a time.
class ClientSource : public Source {
public:
    explicit ClientSource(SourceContext context) : m_context(std::move(context)) {}

    void pin(PlannedFiles& files, Destination& destination) final;
    void fetch(const PlannedFiles& files, Destination& destination) final;

protected:
    // Has the client download the files, pins each with `accept`, and delivers it.
    virtual void download(PlannedFiles& files, const Candidate& candidate,
                          Destination& destination) = 0;

    // Pins the file that `downloaded` answers, and returns it. Null when it answers none.
    // Throws when the file was pinned to something else.
    static PlannedFile* accept(PlannedFiles& files, Artifact downloaded);
    [[nodiscard]] ProgressStep download_step(const PlannedFiles& files,
                                             const Candidate& candidate) const;
    [[nodiscard]] const SourceContext& context() const { return m_context; }

private:
    SourceContext m_context;
};

class CondaSource final : public ClientSource {
public:
    using ClientSource::ClientSource;

private:
    void download(PlannedFiles& files, const Candidate& candidate,
                  Destination& destination) override;
};

class PipSource final : public ClientSource {
public:
    using ClientSource::ClientSource;

private:
    void download(PlannedFiles& files, const Candidate& candidate,
                  Destination& destination) override;
};

}  // namespace cudaprov
