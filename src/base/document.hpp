#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/version.hpp"

namespace cudaprov {

// A value read from YAML or JSON. Scalars stay text, so 2.10 is never 2.1. Every accessor throws
// an InputError that points at the value when it has another shape.
struct Node {
    enum class Kind : std::uint8_t { null, scalar, list, map };

    Kind kind = Kind::null;
    std::string key;  // of the map entry that this is, or whose list it is in
    std::string value;
    std::vector<Node> children;
    std::shared_ptr<const std::string> file;
    int line = 0;
    int column = 0;  // of the key, in a map

    [[nodiscard]] Position position() const;
    [[noreturn]] void fail(const std::string& message, const std::string& fix = {},
                           const std::string& id = "bad-value") const;

    [[nodiscard]] bool is_map() const { return kind == Kind::map; }
    [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
    // False for a missing entry, and for one with no value.
    explicit operator bool() const { return kind != Kind::null; }

    // A null node when the entry is missing.
    const Node& operator[](std::string_view name) const;
    [[nodiscard]] const Node& required(std::string_view name) const;
    // `hint` takes the place of a guess for a key that resembles none.
    void expect_keys(const Strings& known, const std::string& hint = {}) const;
    // A null node has no entries or items, and reads as the `fallback`, or as empty.
    [[nodiscard]] const std::vector<Node>& entries() const;
    [[nodiscard]] const std::vector<Node>& items() const;
    // A lone scalar counts as a list of one.
    [[nodiscard]] std::vector<const Node*> one_or_more() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] Strings texts() const;
    [[nodiscard]] bool boolean(bool fallback = false) const;
    [[nodiscard]] std::int64_t number(std::int64_t fallback = 0) const;
    [[nodiscard]] const std::string& one_of(const Strings& choices) const;
    [[nodiscard]] Version version() const;
    [[nodiscard]] Version key_version() const;
    [[nodiscard]] std::vector<Version> versions() const;
    [[nodiscard]] VersionRange range() const;
    [[nodiscard]] std::optional<Date> date() const;

    // Maps merge entry by entry; anything else is replaced, and an entry with no value removes.
    void overlay(Node newer);
};

// What expect_keys throws.
class UnknownKey : public InputError {
public:
    UnknownKey(const Node& entry, const std::string& fix)
        : InputError("unknown-key", entry.position(), "unknown key '" + entry.key + "'", fix),
          m_entry(&entry) {}

    // Valid for as long as its document is unchanged.
    [[nodiscard]] const Node* entry() const { return m_entry; }

private:
    const Node* m_entry;
};

// Refuses a document whose `format` is missing, or newer than `newest`.
void require_format(const Node& document, int newest);

}  // namespace cudaprov
