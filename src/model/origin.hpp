#pragma once

#include <compare>
#include <optional>

#include "base/document.hpp"

namespace cudaprov {

// Whose build a file is.
enum class SourceId : std::uint8_t {
    nvidia,
    conda,
    pip,
    file,      // the user's, through `from:`
    build,     // built here, through `build:`
    upstream,  // the publisher of a tool
    machine,   // a program that is installed already
    system,    // the distribution's package manager
};

// As env.yaml, the lock and JSON spell it.
const std::string& name_of(SourceId source);
// Throws InputError unless the node names one of `choices`.
SourceId read_source_id(const Node& node, const std::vector<SourceId>& choices);

// Whether its files come through a package client, which alone knows their names.
inline bool uses_client(SourceId source) {
    return source == SourceId::conda || source == SourceId::pip;
}

// Where files are fetched from: a source itself, or a mirror that stands in for one.
class Origin {
public:
    // Implicit, as every source is an origin.
    Origin(SourceId source = SourceId::nvidia)
        : m_source(source) {}  // NOLINT(google-explicit-constructor)
    // `place` is an absolute path or a URL.
    static Origin mirror(std::string place);

    [[nodiscard]] bool is_mirror() const { return !m_source; }
    // Empty unless it is a mirror.
    [[nodiscard]] const std::string& place() const { return m_place; }
    // With no credentials.
    [[nodiscard]] std::string name() const;

    auto operator<=>(const Origin&) const = default;

private:
    std::optional<SourceId> m_source;
    std::string m_place;
};
using Origins = std::vector<Origin>;

}  // namespace cudaprov
