#include "project/version_syntax.hpp"

#include <re2/re2.h>

#include "model/known_package.hpp"
#include "model/requirement.hpp"

namespace cudaprov {
namespace {

std::pair<std::string, std::string> split_sign(const std::string& clause) {
    const auto start = std::min(clause.find_first_not_of("<>=!~^"), clause.size());
    return {clause.substr(0, start), trim(clause.substr(start))};
}

// The first version that no longer starts with `prefix`.
Version following(const Version& prefix) {
    return VersionRange(">" + prefix.str()).first_above(Version("0")).value();
}

// What one alternative allows, from `least` to just before `end`. Either may be empty.
struct Interval {
    Version least;
    Version end;
};

Interval interval_of(const std::string& versions) {
    Interval interval;
    for (const auto& clause : split(versions, ",")) {
        const auto [sign, text] = split_sign(with_exact_bound(clause));
        const Version bound = release_of(text);
        if (bound.empty() || sign == "!=") continue;
        if (sign[0] != '<') interval.least = bound;
        if (sign == "<") interval.end = bound;
        if (sign == "<=" || sign == "==") interval.end = following(bound);
        if (sign == "~=" && bound.size() > 1)
            interval.end = following(bound.first(bound.size() - 1));
    }
    return interval;
}

std::string any_of(const Strings& alternatives) {
    if (alternatives.size() < 2) return join(alternatives, "");
    std::vector<Interval> intervals;
    std::ranges::transform(alternatives, std::back_inserter(intervals), interval_of);
    std::ranges::sort(intervals, {}, &Interval::least);
    Strings clauses;
    if (!intervals[0].least.empty()) clauses.push_back(">=" + intervals[0].least.str());
    Version end = intervals[0].end;
    for (const auto& interval : intervals) {
        constexpr std::size_t k_most_clauses = 30;
        for (Version gap = end;
             !gap.empty() && gap < interval.least && clauses.size() < k_most_clauses &&
             interval.least.starts_with(gap.first(gap.size() - 1)) &&
             following(gap) <= interval.least;
             gap = following(gap))
            clauses.push_back("!=" + gap.str() + ".*");
        end = end.empty() || interval.end.empty() ? Version() : std::max(end, interval.end);
    }
    if (!end.empty()) clauses.push_back("<" + end.str());
    return join(clauses, ",");
}

std::string from_poetry_clause(const std::string& clause) {
    const auto [sign, text] = split_sign(clause);
    if (text == "*") return {};
    if (sign.empty() || sign == "=") return "==" + text;
    const Version least = release_of(text);
    if ((sign != "^" && sign != "~") || least.empty()) return sign + text;
    std::size_t kept = sign == "~" ? std::min<std::size_t>(least.size(), 2) : 1;
    while (sign == "^" && kept < least.size() && least.part(kept - 1) == 0) ++kept;
    return fmt::format(">={},<{}", text, following(least.first(kept)));
}

std::string from_conda_clause(const std::string& clause, bool is_exact) {
    auto [sign, text] = split_sign(clause);
    const bool is_prefix = text.ends_with('*');
    text = join(split(text, ".*"), ".");
    if (text.empty()) return {};
    if (sign == "!=") return sign + text + (is_prefix ? ".*" : "");
    if (!sign.empty() && sign[0] != '=') return sign + text;
    // conda's "=1.2" is any 1.2.x.
    return "==" + text +
           (is_prefix || (sign != "==" && !is_exact && split(text, ".").size() < 3) ? ".*" : "");
}

template <typename Convert>
std::string converted(const std::string& text, const Convert& convert) {
    static const RE2 k_spaced_sign(R"(([<>=!~^])\s+)");
    Strings alternatives;
    for (auto alternative : split(text, "|")) {
        RE2::GlobalReplace(&alternative, k_spaced_sign, "\\1");
        Strings clauses = split(alternative, ", ");
        std::ranges::transform(clauses, clauses.begin(), convert);
        std::erase(clauses, "");
        alternatives.push_back(join(clauses, ","));
    }
    return any_of(alternatives);
}

}  // namespace

std::string from_poetry_versions(const std::string& text) {
    return converted(text, from_poetry_clause);
}

std::string from_conda_versions(const std::string& text, bool is_exact) {
    return converted(
        text, [&](const std::string& clause) { return from_conda_clause(clause, is_exact); });
}

std::string framework_range(const std::string& versions) {
    Strings clauses;
    for (const auto& clause : split(versions, ",")) {
        const auto [sign, text] = split_sign(clause);
        const Version release = release_of(text);
        if (release.empty()) return {};
        const std::string plain = sign.substr(0, 2) + release.str();
        clauses.push_back(text.ends_with(".*") ? plain : with_exact_bound(plain));
    }
    if (clauses.empty()) return "latest";
    const auto range = VersionRange::parse(join(clauses, ","));
    return !range ? "" : range->prefix() ? range->prefix()->str() : range->str();
}

std::string python_range(const std::string& versions) {
    Strings clauses;
    for (const auto& clause : split(versions, ",")) {
        const auto [sign, text] = split_sign(clause);
        const Version bound = release_of(text);
        if (bound.empty() || (sign == "!=" && bound.size() > 2)) continue;
        // A bound inside a series leaves some of that series.
        const bool is_inside = sign == ">" || (sign == "<" && bound.part(2) > 0);
        const std::string kept = sign == "~=" && bound.size() > 2 ? "==" : sign.substr(0, 2);
        clauses.push_back(kept + (is_inside ? "=" : "") + bound.series().str());
    }
    const auto range = VersionRange::parse(join(clauses, ","));
    return !range ? "" : range->prefix() ? range->prefix()->str() : range->str();
}

}  // namespace cudaprov
