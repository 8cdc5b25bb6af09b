#include "base/document.hpp"

#include <charconv>

namespace cudaprov {
namespace {

std::string subject(const Node& node) {
    return node.key.empty() ? "the file" : fmt::format("'{}'", node.key);
}

Version checked_version(const Node& node, const std::string& text) {
    auto version = Version::parse(text);
    if (!version) {
        node.fail(fmt::format("'{}' is not a version", text),
                  "Write numbers with dots between them, such as \"12.5\".", "bad-version");
    }
    return std::move(*version);
}

}  // namespace

Position Node::position() const { return {file ? *file : "", line, column}; }

void Node::fail(const std::string& message, const std::string& fix, const std::string& id) const {
    throw InputError(id, position(), message, fix);
}

const Node& Node::operator[](std::string_view name) const {
    static const Node k_missing;
    for (const auto& entry : entries()) {
        if (entry.key == name) return entry;
    }
    return k_missing;
}

const Node& Node::required(std::string_view name) const {
    const Node& entry = (*this)[name];
    if (!entry) fail(fmt::format("{} needs a value for '{}'", subject(*this), name));
    return entry;
}

void Node::expect_keys(const Strings& known, const std::string& hint) const {
    for (const auto& entry : entries()) {
        if (has(known, entry.key)) continue;
        const std::string guess = nearest(entry.key, known);
        const std::string keys = fmt::format("The keys here are {}.", join_words(known));
        const bool is_like = !did_you_mean(entry.key, known).empty() || contains(entry.key, guess);
        throw UnknownKey(entry, is_like || hint.empty()
                                    ? fmt::format("Did you mean '{}'? {}", guess, keys)
                                    : keys + " " + hint);
    }
}

const std::vector<Node>& Node::entries() const {
    if (*this && !is_map()) {
        fail(subject(*this) + " must hold 'key: value' lines",
             "Write a colon and a space after each key.");
    }
    return children;
}

const std::vector<Node>& Node::items() const {
    if (*this && kind != Kind::list) fail(subject(*this) + " must be a list", "Write [a, b].");
    return children;
}

std::vector<const Node*> Node::one_or_more() const {
    if (is_scalar()) return {this};
    std::vector<const Node*> nodes;
    for (const auto& item : items()) {
        if (!item) item.fail(subject(*this) + " has an empty item", "Remove it.");
        nodes.push_back(&item);
    }
    return nodes;
}

const std::string& Node::text() const {
    if (*this && !is_scalar()) {
        fail(fmt::format("{} must be one value, not a {}", subject(*this),
                         is_map() ? "mapping" : "list"));
    }
    return value;
}

Strings Node::texts() const {
    Strings texts;
    for (const Node* item : one_or_more()) texts.push_back(item->text());
    return texts;
}

bool Node::boolean(bool fallback) const {
    if (!*this) return fallback;
    const std::string word = lower(text());
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    fail(fmt::format("{} cannot be '{}'", subject(*this), value), "Write true or false.");
}

std::int64_t Node::number(std::int64_t fallback) const {
    if (!*this) return fallback;
    std::int64_t result = 0;
    const char* end = text().data() + value.size();
    const auto parsed = std::from_chars(value.data(), end, result);
    if (parsed.ec != std::errc() || parsed.ptr != end || result < 0) {
        fail(fmt::format("{} must be a whole number, not '{}'", subject(*this), value));
    }
    return result;
}

const std::string& Node::one_of(const Strings& choices) const {
    if (*this && !has(choices, text())) {
        fail(fmt::format("{} cannot be '{}'", subject(*this), value),
             fmt::format("{}Write {}.", did_you_mean(value, choices), join_words(choices, "or")));
    }
    return value;
}

Version Node::version() const { return *this ? checked_version(*this, text()) : Version(); }

Version Node::key_version() const { return checked_version(*this, key); }

std::vector<Version> Node::versions() const {
    std::vector<Version> versions;
    for (const Node* item : one_or_more()) versions.push_back(item->version());
    return versions;
}

VersionRange Node::range() const {
    if (!*this) return {};
    auto range = VersionRange::parse(text());
    if (!range) {
        fail(fmt::format("'{}' is not a version or a range", value),
             "Write a version such as \"12.5\", or a range such as \">=12.2,<13\".", "bad-version");
    }
    return std::move(*range);
}

std::optional<Date> Node::date() const {
    if (!*this) return std::nullopt;
    const auto parsed = parse_date(text());
    if (!parsed)
        fail(fmt::format("'{}' is not a date", value),
             "Write the year, the month and the day, as in 2022-11-16.");
    return parsed;
}

void Node::overlay(Node newer) {
    if (!is_map() || !newer.is_map()) {
        *this = std::move(newer);
        return;
    }
    for (auto& entry : newer.children) {
        const auto old = std::ranges::find(children, entry.key, &Node::key);
        if (old == children.end()) {
            if (entry) children.push_back(std::move(entry));
        } else if (entry) {
            old->overlay(std::move(entry));
        } else {
            children.erase(old);
        }
    }
}

void require_format(const Node& document, int newest) {
    const Node& format = document.required("format");
    if (format.number() > newest) {
        format.fail(fmt::format("this is format {}, and this cudaprov reads up to format {}",
                                format.value, newest),
                    "A newer cudaprov wrote it. Upgrade cudaprov.", "format-too-new");
    }
}

}  // namespace cudaprov
