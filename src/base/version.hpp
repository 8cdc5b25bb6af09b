#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cudaprov {

// Numbers between dots, compared one by one: 2.9 < 2.10, and 2.10 == 2.10.0.
// The text is kept as written, so a driver's 450.80.02 keeps its zero. Empty means "none".
class Version {
public:
    Version() = default;
    // Throws Error unless `text` parses.
    explicit Version(std::string_view text);
    static std::optional<Version> parse(std::string_view text);
    static Version of(int major, int minor);

    [[nodiscard]] const std::string& str() const { return m_text; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] int part(std::size_t index) const;
    [[nodiscard]] int major() const { return part(0); }
    [[nodiscard]] int minor() const { return part(1); }
    // The first `count` numbers.
    [[nodiscard]] Version first(std::size_t count) const;
    [[nodiscard]] Version series() const { return first(2); }
    [[nodiscard]] bool starts_with(const Version& prefix) const;

    std::strong_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    // In place, since loading the manifest makes thousands.
    std::array<int, 7> m_parts{};
    std::uint8_t m_size = 0;
    std::string m_text;
};

// The version at the start of a text such as "2.4.0+cu121" or "0.9.0rc0". Empty if there is none.
Version leading_version(std::string_view text);

std::vector<std::string> texts_of(const std::vector<Version>& versions);

// "9.0", or "11.0 to 11.8", of a list that is newest first.
std::string span_of(const std::vector<Version>& versions);

// A set of versions: "2.2" is every 2.2.x, and ">=2.15,<2.18" has clauses that must all hold.
// A bound stands for all that it is a prefix of, so "<=2.18" has 2.18.1 and ">2.18" has not.
// The default range has every version.
class VersionRange {
public:
    VersionRange() = default;
    // Throws Error unless `text` parses.
    explicit VersionRange(std::string_view text);
    static std::optional<VersionRange> parse(std::string_view text);

    [[nodiscard]] bool contains(const Version& version) const;
    [[nodiscard]] bool intersects(const VersionRange& other) const;
    [[nodiscard]] bool is_any() const { return m_clauses.empty(); }
    // The version, when the range is one version or one prefix.
    [[nodiscard]] std::optional<Version> prefix() const;
    [[nodiscard]] const std::string& str() const { return m_text; }
    // The versions that are in both.
    [[nodiscard]] VersionRange narrowed(const VersionRange& other) const;
    // The same set as PEP 440 writes it: "==2.2.*" for "2.2". Empty for every version.
    [[nodiscard]] std::string pip_specifier() const;
    // The smallest version in the range that is above `floor`; nothing when there is none.
    [[nodiscard]] std::optional<Version> first_above(const Version& floor) const;

private:
    enum class Relation { equal, not_equal, less, at_most, greater, at_least };
    struct Clause {
        Relation relation;
        Version bound;
    };
    bool add_clause(std::string_view text);

    std::vector<Clause> m_clauses;
    std::string m_text;
};

}  // namespace cudaprov

template <>
struct fmt::formatter<cudaprov::Version> : fmt::formatter<fmt::string_view> {
    template <typename Context>
    auto format(const cudaprov::Version& version, Context& context) const {
        // format_to would compile the whole of fmt into every file that prints a version.
        const std::string& text = version.str();
        return std::copy(text.begin(), text.end(), context.out());
    }
};
