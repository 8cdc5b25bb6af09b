#include "base/toml.hpp"

#include <sstream>
#include <toml.hpp>

namespace cudaprov {
namespace {

// The parser goes one call deeper for each bracket, and for each dot in a key.
bool is_too_deep(const std::string& text) {
    constexpr int k_deepest = 100;
    int brackets = 0;
    int dots = 0;
    return std::ranges::any_of(text, [&](char c) {
        if (c == '[' || c == '{') ++brackets;
        if (c == ']' || c == '}') brackets = std::max(brackets - 1, 0);
        dots = c == '\n' || c == ',' ? 0 : dots + (c == '.' ? 1 : 0);
        return brackets > k_deepest || dots > k_deepest;
    });
}

// Distributions have toml11 3, and the packages are built with 4, which renamed these.
template <typename Location>
int line_number(const Location& location) {
    if constexpr (requires { location.line(); }) {
        return static_cast<int>(location.line());
    } else {
        return static_cast<int>(location.first_line_number());
    }
}

template <typename Fault>
int line_of_fault(const Fault& fault) {
    if constexpr (requires { fault.location(); }) {
        return line_number(fault.location());
    } else {
        if (fault.errors().empty() || fault.errors().front().locations().empty()) return 0;
        return line_number(fault.errors().front().locations().front().first);
    }
}

InputError not_toml(const Position& position, const toml::exception& error) {
    return {"bad-value", position, fmt::format("this is not TOML:\n{}", error.what())};
}

Node toml_node(const toml::value& value, const std::string& key,
               const std::shared_ptr<const std::string>& file, bool has_lines) {
    Node node;
    node.key = key;
    node.file = file;
    if (value.is_table()) {
        node.kind = Node::Kind::map;
        for (const auto& entry : value.as_table())
            node.children.push_back(toml_node(entry.second, entry.first, file, has_lines));
        std::ranges::sort(node.children, {}, &Node::key);
    } else if (value.is_array()) {
        node.kind = Node::Kind::list;
        for (const auto& item : value.as_array())
            node.children.push_back(toml_node(item, key, file, has_lines));
    } else if (value.is_string() || value.is_boolean()) {
        node.kind = Node::Kind::scalar;
        node.value = value.is_string() ? toml::get<std::string>(value)
                                       : (value.as_boolean() ? "true" : "false");
        if (has_lines) node.line = line_number(value.location());
    } else if (value.is_integer()) {
        node.kind = Node::Kind::scalar;
        node.value = std::to_string(value.as_integer());
    } else if (value.is_offset_datetime()) {
        node.kind = Node::Kind::scalar;
        node.value = date_text(std::chrono::floor<std::chrono::days>(
            std::chrono::system_clock::time_point(value.as_offset_datetime())));
    }
    return node;
}

}  // namespace

Node parse_toml(const std::string& text, const std::string& file_name) try {
    // The parser counts the lines anew for each value.
    constexpr std::size_t k_most_numbered = std::size_t{64} << 10;
    if (is_too_deep(text))
        throw InputError("bad-value", Position{file_name}, "this is nested more than 100 deep");
    std::istringstream stream(text);
    return toml_node(toml::parse(stream, file_name), "",
                     std::make_shared<const std::string>(file_name), text.size() < k_most_numbered);
} catch (const toml::syntax_error& error) {
    throw not_toml(Position{file_name, line_of_fault(error)}, error);
} catch (const toml::exception& error) {
    throw not_toml(Position{file_name}, error);
}

}  // namespace cudaprov
