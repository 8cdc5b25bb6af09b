#include "project/pep508.hpp"

#include <re2/re2.h>

#include <map>

#include "model/known_package.hpp"

namespace cudaprov {
namespace {

using Truth = std::optional<bool>;

bool compare_versions(const Version& left, const std::string& sign, const std::string& right) {
    const std::string bound = right.ends_with(".*") ? right : release_of(right).str();
    const auto range = VersionRange::parse(with_exact_bound(sign + bound));
    return range && range->contains(left);
}

bool compare(const std::string& left, const std::string& sign, const std::string& right) {
    if (sign == "in" || sign == "not in") return contains(right, left) == (sign == "in");
    if (const auto version = Version::parse(left);
        version && sign != "===" && !release_of(right).empty())
        return compare_versions(*version, sign, right);
    if (sign[0] == '<') return sign == "<" ? left < right : left <= right;
    if (sign[0] == '>') return sign == ">" ? left > right : left >= right;
    return (left == right) == (sign != "!=");
}

class MarkerReader {
public:
    MarkerReader(const std::string& text, const MarkerEnvironment& environment, const Position& at)
        : m_text(text), m_rest(text), m_environment(environment), m_at(at) {}

    Truth run() {
        const Truth truth = any_of(0);
        if (!trim(std::string(m_rest)).empty()) fail("has something left over");
        return truth;
    }

private:
    [[noreturn]] void fail(const std::string& trouble) const {
        throw InputError(
            "bad-value", m_at, fmt::format("the marker '{}' {}", m_text, trouble),
            "Write one such as: sys_platform == \"linux\" and python_version < \"3.12\"");
    }

    // `decisive` is the value of one part that settles the whole.
    template <typename Read>
    Truth joined(const RE2& word, bool decisive, const Read& read) {
        Truth whole = read();
        while (RE2::Consume(&m_rest, word)) {
            const Truth next = read();
            if (whole != decisive && next != !decisive) whole = next;
        }
        return whole;
    }

    Truth any_of(int depth) {
        static const RE2 k_or(R"(\s*or\b)");
        static const RE2 k_and(R"(\s*and\b)");
        if (depth > 50) fail("is nested too deeply");
        return joined(k_or, true,
                      [&] { return joined(k_and, false, [&] { return comparison(depth); }); });
    }

    Truth comparison(int depth) {
        static const RE2 k_open(R"(\s*\()");
        static const RE2 k_close(R"(\s*\))");
        static const RE2 k_sign(R"(\s*(===|[=!<>~]=|[<>]|in\b|not\s+in\b))");
        if (RE2::Consume(&m_rest, k_open)) {
            const Truth truth = any_of(depth + 1);
            if (!RE2::Consume(&m_rest, k_close)) fail("lacks a closing bracket");
            return truth;
        }
        const auto left = value();
        std::string sign;
        if (!RE2::Consume(&m_rest, k_sign, &sign)) fail("lacks a comparison, such as ==");
        const auto right = value();
        if (!left || !right) return std::nullopt;
        return compare(*left, sign.starts_with("not") ? "not in" : sign, *right);
    }

    std::optional<std::string> value() {
        static const RE2 k_quoted(R"re(\s*("[^"]*"|'[^']*'))re");
        static const RE2 k_name(R"(\s*([a-z_.]+))");
        std::string word;
        if (RE2::Consume(&m_rest, k_quoted, &word)) return word.substr(1, word.size() - 2);
        if (!RE2::Consume(&m_rest, k_name, &word)) fail("lacks a value in quotes");
        word = replace_all(word, ".", "_");
        const auto& [is_windows, arch, python, is_for_cpu] = m_environment;
        if (has(Strings{"python_version", "python_full_version", "implementation_version"}, word)) {
            if (python.empty()) return std::nullopt;
            // A series is installed at a late patch.
            return python.str() + (word == "python_version" ? "" : ".99");
        }
        const std::map<std::string, std::string> values{
            {"sys_platform", is_windows ? "win32" : "linux"},
            {"platform_system", is_windows ? "Windows" : "Linux"},
            {"os_name", is_windows ? "nt" : "posix"},
            {"platform_machine", is_windows ? "AMD64" : arch},
            {"platform_python_implementation", "CPython"},
            {"python_implementation", "CPython"},
            {"implementation_name", "cpython"},
            {"platform_release", ""},
            {"platform_version", ""},
            {"extra", ""},
            {"extras", ""},
            {"dependency_groups", "default"}};
        if (!values.contains(word)) fail(fmt::format("has the unknown name '{}'", word));
        return values.at(word);
    }

    const std::string& m_text;
    re2::StringPiece m_rest;
    const MarkerEnvironment& m_environment;
    const Position& m_at;
};

}  // namespace

std::string RequirementParts::text() const {
    const std::string where = place.empty() || name.empty() ? place : " @ " + place;
    // After a URL, the semicolon needs a space before it.
    return name + extras + versions + where +
           (marker.empty() ? "" : (place.empty() ? "; " : " ; ") + marker);
}

RequirementParts parts_of(const Requirement& line) {
    static const RE2 k_start(R"(([A-Za-z0-9._-]+)\s*(\[[^\]]*\])?\s*)");
    RequirementParts parts;
    re2::StringPiece piece(line.text);
    const bool is_named = !line.name.empty() && is_alnum(line.text[0]);
    if (is_named) RE2::Consume(&piece, k_start, &parts.name, &parts.extras);
    std::string rest(piece);
    const auto end =
        contains(rest, "://") ? std::min(rest.find(" ;"), rest.find("; ")) : rest.find(';');
    if (end != std::string::npos) parts.marker = trim(rest.substr(rest.find(';', end) + 1));
    rest = trim(rest.substr(0, end));
    if (!is_named || rest.starts_with('@')) {
        parts.place = trim(rest.substr(is_named ? 1 : 0));
    } else {
        // pip allows options after the versions.
        parts.versions = join(split(rest.substr(0, rest.find(" --")), " ()"), "");
    }
    return parts;
}

void require_valid(const Requirement& line) {
    static const std::string k_clause =
        R"((?:===[^,]+|(?:[=!<>~]=|[<>])v?(?:\d+!)?\d+(?:\.\d+)*(?:\.\*|(?:[-_.]?(?:a|b|c|rc|alpha|beta|pre|preview|post|rev|r|dev)[-_.]?\d*|-\d+)*(?:\+[a-z0-9._-]+)?)))";
    static const RE2 k_versions("(?i)(?:" + k_clause + ",)*(?:" + k_clause + ")?");
    static const RE2 k_extras(R"((?:\[[A-Za-z0-9._, -]*\])?)");
    const RequirementParts parts = parts_of(line);
    if (contains(line.text, "${")) return;
    if (!parts.marker.empty()) std::ignore = marker_holds(parts.marker, {}, line.at);
    const bool is_place =
        !line.name.empty() || parts.place.find_first_of("./\\") != std::string::npos;
    if (is_place && RE2::FullMatch(parts.versions, k_versions) &&
        RE2::FullMatch(parts.extras, k_extras))
        return;
    const std::string pin = "==" + parts.versions.substr(parts.versions.starts_with('=') ? 1 : 0);
    throw InputError(
        "bad-value", line.at,
        fmt::format("'{}' is not a requirement", redact_credentials(line.text)),
        !parts.name.empty() && RE2::FullMatch(pin, k_versions)
            ? fmt::format("Write {}{}{}.", parts.name, parts.extras, pin)
            : "Write one package a line, such as numpy>=1.26. A comment starts with a #.");
}

std::optional<bool> marker_holds(const std::string& marker, const MarkerEnvironment& environment,
                                 const Position& at) {
    return marker.empty() ? Truth(true) : MarkerReader(marker, environment, at).run();
}

}  // namespace cudaprov
