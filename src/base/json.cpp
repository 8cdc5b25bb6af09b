#include "base/json.hpp"

#include <nlohmann/json.hpp>

namespace cudaprov {
namespace {

class JsonTreeBuilder final : public nlohmann::json_sax<Json> {
public:
    JsonTreeBuilder(std::string_view text, const std::string& file)
        : m_text(text), m_file(std::make_shared<const std::string>(file)) {}
    Node take() { return std::move(m_pending.at(0)); }

    bool null() override { return add(Node::Kind::null, {}); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return scalar(text);
    }
    bool string(string_t& value) override { return scalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        m_key = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return add(Node::Kind::map, {}); }
    bool start_array(std::size_t /*size*/) override { return add(Node::Kind::list, {}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        const auto line = std::ranges::count(m_text.substr(0, offset), '\n') + 1;
        throw InputError("bad-json", Position{*m_file, static_cast<int>(line)},
                         "this is not valid JSON");
    }

private:
    bool scalar(std::string value) { return add(Node::Kind::scalar, std::move(value)); }

    bool add(Node::Kind kind, std::string value) {
        constexpr std::size_t k_most_depth = 64;
        const bool in_list = !m_open.empty() && !m_pending[m_open.back()].is_map();
        Node node{
            kind, in_list ? m_pending[m_open.back()].key : m_key, std::move(value), {}, m_file};
        if (m_open.size() > k_most_depth) node.fail("nested too deeply", {}, "bad-json");
        if (kind == Node::Kind::map || kind == Node::Kind::list) m_open.push_back(m_pending.size());
        m_pending.push_back(std::move(node));
        return true;
    }

    bool close() {
        const auto first = m_pending.begin() + static_cast<std::ptrdiff_t>(m_open.back()) + 1;
        (first - 1)->children.assign(std::make_move_iterator(first),
                                     std::make_move_iterator(m_pending.end()));
        m_pending.erase(first, m_pending.end());
        m_open.pop_back();
        return true;
    }

    std::string_view m_text;
    std::shared_ptr<const std::string> m_file;
    // Children wait here until their parent ends, so that its list is allocated once.
    std::vector<Node> m_pending;
    std::vector<std::size_t> m_open;
    std::string m_key;
};

}  // namespace

Node parse_json(std::string_view text, const std::string& file_name) {
    JsonTreeBuilder builder(text, file_name);
    Json::sax_parse(text, &builder);
    return builder.take();
}

Json stored_path(const fs::path& path) {
    std::string text = path.string();
    if (Json::parse(compact_json(text)) == text) return text;
    return std::vector<std::uint8_t>(text.begin(), text.end());
}

fs::path read_stored_path(const Node& node) {
    if (node.kind != Node::Kind::list) return node.text();
    std::string text;
    for (const auto& byte : node.items()) text += static_cast<char>(byte.number());
    return text;
}

std::string pretty_json(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string compact_json(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace cudaprov
