#include "base/version.hpp"

#include <array>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"

namespace cudaprov {
namespace {

template <typename Parsed>
Parsed parse_or_throw(std::string_view text) {
    auto parsed = Parsed::parse(text);
    if (!parsed) throw Error("bad-version", fmt::format("'{}' is not a version", text));
    return std::move(*parsed);
}

Version next_after(const Version& version) {
    const std::size_t last = version.size() - 1;
    const std::string head = last == 0 ? "" : version.first(last).str() + ".";
    return Version::parse(head + std::to_string(version.part(last) + 1)).value_or(version);
}

}  // namespace

Version::Version(std::string_view text) : Version(parse_or_throw<Version>(text)) {}

std::optional<Version> Version::parse(std::string_view text) {
    constexpr std::size_t k_most_digits = 9;
    Version version;
    version.m_text = text;

    while (true) {
        const std::string_view digits = text.substr(0, text.find('.'));
        if (digits.empty() || digits.size() > k_most_digits) return std::nullopt;
        if (!std::ranges::all_of(digits, is_digit)) return std::nullopt;
        if (version.m_size == version.m_parts.size()) return std::nullopt;
        std::from_chars(digits.begin(), digits.end(), version.m_parts.at(version.m_size++));
        if (digits.size() == text.size()) return version;
        text.remove_prefix(digits.size() + 1);
    }
}

Version Version::of(int major, int minor) { return Version(fmt::format("{}.{}", major, minor)); }

int Version::part(std::size_t index) const { return index < size() ? m_parts[index] : 0; }

Version Version::first(std::size_t count) const {
    Version shorter = *this;
    while (shorter.size() > count) {
        --shorter.m_size;
        shorter.m_text.resize(shorter.empty() ? 0 : shorter.m_text.rfind('.'));
    }
    return shorter;
}

bool Version::starts_with(const Version& prefix) const {
    for (std::size_t i = 0; i < prefix.size(); ++i) {
        if (part(i) != prefix.part(i)) return false;
    }
    return true;
}

std::strong_ordering Version::operator<=>(const Version& other) const {
    for (std::size_t i = 0; i < std::max(size(), other.size()); ++i) {
        if (part(i) != other.part(i)) return part(i) <=> other.part(i);
    }
    return std::strong_ordering::equal;
}

std::vector<std::string> texts_of(const std::vector<Version>& versions) {
    std::vector<std::string> texts;
    texts.reserve(versions.size());
    for (const auto& version : versions) texts.push_back(version.str());
    return texts;
}

std::string span_of(const std::vector<Version>& versions) {
    if (versions.empty()) return {};
    if (versions.front() == versions.back()) return versions.front().str();
    return fmt::format("{} to {}", versions.back(), versions.front());
}

VersionRange::VersionRange(std::string_view text)
    : VersionRange(parse_or_throw<VersionRange>(text)) {}

std::optional<VersionRange> VersionRange::parse(std::string_view text) {
    VersionRange range;
    range.m_text = trim(text);
    range.m_clauses.reserve(2);
    for (const auto& clause : split(text, ",")) {
        if (!range.add_clause(clause)) return std::nullopt;
    }
    if (range.is_any()) return std::nullopt;
    return range;
}

bool VersionRange::add_clause(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, Relation>, 9> k_signs{{
        {">=", Relation::at_least},
        {"~=", Relation::at_least},
        {"<=", Relation::at_most},
        {"==", Relation::equal},
        {"!=", Relation::not_equal},
        {">", Relation::greater},
        {"<", Relation::less},
        {"=", Relation::equal},
        {"", Relation::equal},
    }};
    const auto& [sign, relation] = *std::ranges::find_if(
        k_signs, [&](const auto& entry) { return text.starts_with(entry.first); });
    std::string digits = lower(trim(text.substr(sign.size())));
    if (digits.starts_with('v')) digits.erase(0, 1);
    if (digits.ends_with(".*") || digits.ends_with(".x")) digits.resize(digits.size() - 2);
    const auto bound = Version::parse(digits);
    if (!bound) return false;
    m_clauses.push_back({relation, *bound});
    if (sign == "~=" && bound->size() > 1) {
        m_clauses.push_back({Relation::equal, bound->first(bound->size() - 1)});
    }
    return true;
}

bool VersionRange::contains(const Version& version) const {
    return std::ranges::all_of(m_clauses, [&](const Clause& clause) {
        const bool within = version.starts_with(clause.bound);
        switch (clause.relation) {
            case Relation::equal: return within;
            case Relation::not_equal: return !within;
            case Relation::less: return version < clause.bound;
            case Relation::at_most: return within || version < clause.bound;
            case Relation::greater: return !within && version > clause.bound;
            case Relation::at_least: return version >= clause.bound;
        }
        return false;
    });
}

bool VersionRange::intersects(const VersionRange& other) const {
    // The smallest common version, if there is one, is 0, a bound, or what follows a bound.
    std::vector<Version> edges{Version("0")};
    for (const auto* range : {this, &other}) {
        for (const auto& clause : range->m_clauses) {
            edges.push_back(clause.bound);
            edges.push_back(next_after(clause.bound));
        }
    }
    return std::ranges::any_of(
        edges, [&](const Version& edge) { return contains(edge) && other.contains(edge); });
}

std::optional<Version> VersionRange::prefix() const {
    if (m_clauses.size() != 1 || m_clauses[0].relation != Relation::equal) return std::nullopt;
    return m_clauses[0].bound;
}

VersionRange VersionRange::narrowed(const VersionRange& other) const {
    if (is_any() || other.is_any()) return is_any() ? other : *this;
    return VersionRange(m_text + "," + other.m_text);
}

std::string VersionRange::pip_specifier() const {
    Strings texts;
    for (const auto& [relation, bound] : m_clauses) {
        switch (relation) {
            case Relation::equal: texts.push_back("==" + bound.str() + ".*"); break;
            case Relation::not_equal: texts.push_back("!=" + bound.str() + ".*"); break;
            case Relation::less: texts.push_back("<" + bound.str()); break;
            case Relation::at_most: texts.push_back("<" + next_after(bound).str()); break;
            case Relation::greater: texts.push_back(">=" + next_after(bound).str()); break;
            case Relation::at_least: texts.push_back(">=" + bound.str()); break;
        }
    }
    return join(texts, ",");
}

std::optional<Version> VersionRange::first_above(const Version& floor) const {
    std::vector<Version> edges{next_after(floor)};
    for (const auto& clause : m_clauses) append(edges, {clause.bound, next_after(clause.bound)});
    std::erase_if(edges, [&](const Version& edge) { return edge <= floor || !contains(edge); });
    return edges.empty() ? std::nullopt : std::optional(std::ranges::min(edges));
}

Version leading_version(std::string_view text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    return Version::parse(join(split(digits, "."), ".")).value_or(Version());
}

}  // namespace cudaprov
