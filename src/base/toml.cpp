#include "base/toml.hpp"

#include <sstream>
#include <toml.hpp>

namespace cudaprov {
namespace {

Node toml_node(const toml::value& value, const std::string& key,
               const std::shared_ptr<const std::string>& file) {
    Node node;
    node.key = key;
    node.file = file;
    if (value.is_table()) {
        node.kind = Node::Kind::map;
        for (const auto& entry : value.as_table())
            node.children.push_back(toml_node(entry.second, entry.first, file));
        std::ranges::sort(node.children, {}, &Node::key);
    } else if (value.is_array()) {
        node.kind = Node::Kind::list;
        for (const auto& item : value.as_array())
            node.children.push_back(toml_node(item, key, file));
    } else if (value.is_string() || value.is_boolean()) {
        node.kind = Node::Kind::scalar;
        node.value = value.is_string() ? toml::get<std::string>(value)
                                       : (value.as_boolean() ? "true" : "false");
    }
    return node;
}

}  // namespace

Node parse_toml(const std::string& text, const std::string& file_name) try {
    std::istringstream stream(text);
    return toml_node(toml::parse(stream, file_name), "",
                     std::make_shared<const std::string>(file_name));
} catch (const toml::exception& error) {
    throw InputError("bad-value", Position{file_name},
                     fmt::format("this is not TOML:\n{}", error.what()));
}

}  // namespace cudaprov
