#include "os/names.hpp"

#include <optional>
#include <tuple>

#include "base/text.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

// `set` is what stands between the brackets.
bool is_in_set(std::string_view set, char c) {
    const bool is_negated = set.starts_with('!') || set.starts_with('^');
    if (is_negated) set.remove_prefix(1);
    while (!set.empty()) {
        const bool is_range = set.size() > 2 && set[1] == '-';
        if (c >= set[0] && c <= set[is_range ? 2 : 0]) return !is_negated;
        set.remove_prefix(is_range ? 3 : 1);
    }
    return is_negated;
}

// How much of the pattern's start stands for `c`; 0 when it does not.
std::size_t length_of_match(std::string_view pattern, char c) {
    if (pattern.empty()) return 0;
    if (const auto end = pattern[0] == '[' ? pattern.find(']', 2) : std::string_view::npos;
        end != std::string_view::npos)
        return is_in_set(pattern.substr(1, end - 1), c) ? end + 1 : 0;
    return pattern[0] == '?' || pattern[0] == c ? 1 : 0;
}

// Windows' PathMatchSpec has no sets, and always ignores case.
bool matches_from(std::string_view pattern, std::string_view name) {
    std::optional<std::pair<std::string_view, std::string_view>> after_star;
    while (!name.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            after_star = {pattern, name};
        } else if (const std::size_t length = length_of_match(pattern, name[0])) {
            pattern.remove_prefix(length);
            name.remove_prefix(1);
        } else if (after_star) {
            after_star->second.remove_prefix(1);
            std::tie(pattern, name) = *after_star;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace

bool matches_glob(const std::string& pattern, const std::string& name) {
    return matches_from(pattern, name);
}

bool matches_glob_ignoring_case(const std::string& pattern, const std::string& name) {
    return matches_from(lower(pattern), lower(name));
}

bool is_newer_version_name(const std::string& name, const std::string& other) {
    return ::StrCmpLogicalW(win32::wide(name).c_str(), win32::wide(other).c_str()) > 0;
}

}  // namespace cudaprov
