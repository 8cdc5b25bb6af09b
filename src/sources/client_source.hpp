#pragma once

#include "sources/conda.hpp"
#include "sources/source.hpp"

namespace cudaprov {

// CUDA packages that come through conda or pip.
class ClientSource : public Source {
public:
    explicit ClientSource(SourceContext context) : m_context(context) {}

protected:
    // Pins the file that `downloaded` answers, and returns it. Null when it answers none.
    // Throws when the file was pinned to something else.
    static PlannedFile* accept(PlannedFiles& files, Artifact downloaded);
    [[nodiscard]] ProgressStep download_step(const PlannedFiles& files) const;
    [[nodiscard]] const Candidate& candidate_for(const Component& component) const;
    [[nodiscard]] const SourceContext& context() const { return m_context; }

private:
    SourceContext m_context;
};

// It pins and fetches several components together.
class CondaSource final : public ClientSource {
public:
    using ClientSource::ClientSource;

    void pin(PlannedFiles& files, Destination& destination) override;
    void fetch(const PlannedFiles& files, Destination& destination) override;

private:
    [[nodiscard]] bool is_of_another_cuda(const PlannedFile& file) const;
    void pin_together(PlannedFiles& files, Destination& destination) const;
    [[nodiscard]] CondaSolution solve(const Conda& conda, const PlannedFiles& files) const;
    // Has the client download the files in one run, pins each, and delivers it.
    void download(PlannedFiles& files, Destination& destination) const;
};

// NVIDIA's wheels. It fetches those of several components together.
class PipSource final : public ClientSource {
public:
    using ClientSource::ClientSource;

    void pin(PlannedFiles& files, Destination& destination) override;
    void fetch(const PlannedFiles& files, Destination& destination) override;

private:
    [[nodiscard]] bool pin_with_uv(PlannedFiles& files) const;
    void download(PlannedFiles& files, Destination& destination) const;
};

}  // namespace cudaprov
