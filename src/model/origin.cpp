#include "model/origin.hpp"

#include "base/url.hpp"

namespace cudaprov {

const std::string& name_of(SourceId source) {
    static const Strings k_names{"nvidia", "conda",      "pip",     "file",
                                 "build",  "its makers", "machine", "apt"};
    return k_names.at(static_cast<std::size_t>(source));
}

SourceId read_source_id(const Node& node, const std::vector<SourceId>& choices) {
    Strings names;
    for (const SourceId choice : choices) names.push_back(name_of(choice));
    return choices.at(
        static_cast<std::size_t>(std::ranges::find(names, node.one_of(names)) - names.begin()));
}

Origin Origin::mirror(std::string place) {
    Origin origin;
    origin.m_source.reset();
    origin.m_place = std::move(place);
    return origin;
}

std::string Origin::name() const { return m_source ? name_of(*m_source) : printable_url(m_place); }

}  // namespace cudaprov
