#pragma once

#include <memory>

#include "resolve/request.hpp"
#include "sources/client.hpp"
#include "sources/destination.hpp"
#include "sources/python_clients.hpp"

namespace cudaprov {

// One place that CUDA files come from: a publisher, a mirror, conda or pip.
class Source {
public:
    virtual ~Source() = default;
    // Pins the files, which are all of one component unless conda gives them. A client that learns
    // a file's name and digest only by downloading it delivers it too.
    virtual void pin(PlannedFiles& files, Destination& destination) = 0;
    // Delivers exactly the pinned files.
    virtual void fetch(const PlannedFiles& files, Destination& destination) = 0;
};

struct SourceContext {
    const ClientContext& client;
    const Stack& stack;
    PythonClients& python_clients;
};

using SourceFactory = std::function<std::unique_ptr<Source>(const Origin&, const SourceContext&)>;

// A source did not deliver a component. Planning again without it may find another.
class ComponentUnavailable : public Error {
public:
    ComponentUnavailable(const Error& failure, const CudaComponent& component,
                         bool source_is_down = false)
        : Error(failure),
          m_origin(component.via),
          m_component(component.id),
          m_source_is_down(source_is_down) {}

    [[nodiscard]] const Component& component() const { return m_component; }
    [[nodiscard]] FailedOrigin what_failed() const {
        return {m_origin, m_source_is_down ? std::nullopt : std::optional(m_component)};
    }

private:
    Origin m_origin;
    Component m_component;
    bool m_source_is_down;
};

// A client cannot give the very files that are pinned. Pinning the component anew may find others.
class PinnedFilesUnavailable : public Error {
public:
    PinnedFilesUnavailable(const Error& failure, Component component)
        : Error(failure), m_component(std::move(component)) {}

    [[nodiscard]] const Component& component() const { return m_component; }

private:
    Component m_component;
};

// "CUDA 12.6.3 and cuDNN 9.3".
inline std::string title_of(const PlannedFiles& files, const Stack& stack) {
    Strings titles;
    for (const auto& file : files) {
        add_once(titles, fmt::format("{} {}", file.component.title(),
                                     stack.component(file.component)->version));
    }
    return join_words(titles);
}

}  // namespace cudaprov
