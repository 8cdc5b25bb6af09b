#include "binary/member_names.hpp"

#include "base/text.hpp"

namespace cudaprov {
namespace {

// Unlike split, it keeps the spaces at a part's ends.
Strings parts_of_name(std::string_view name) {
    Strings parts;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = std::min(name.find('/', at), name.size());
        if (end > at) parts.emplace_back(name.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

// "nul.txt" and "COM1 .dll" are devices too, in every folder.
bool is_device_name(const std::string& part) {
    const std::string stem = lower(trim(part.substr(0, part.find('.'))));
    if (has(Strings{"con", "prn", "aux", "nul", "conin$", "conout$"}, stem)) return true;
    if (!stem.starts_with("com") && !stem.starts_with("lpt")) return false;
    const std::string number = stem.substr(3);
    return (number.size() == 1 && is_digit(number[0])) ||
           has(Strings{"\u00b9", "\u00b2", "\u00b3"}, number);
}

}  // namespace

std::string normal_member_name(std::string_view name) {
    const bool is_absolute = name.starts_with('/');
    Strings kept;
    for (auto& part : parts_of_name(name)) {
        if (part == ".." && !kept.empty() && kept.back() != "..") {
            kept.pop_back();
        } else if (part != "." && (part != ".." || !is_absolute)) {
            kept.push_back(std::move(part));
        }
    }
    if (is_absolute) return "/" + join(kept, "/");
    return kept.empty() && !name.empty() ? "." : join(kept, "/");
}

std::string windows_name_problem(std::string_view name) {
    if (contains(name, "\\")) return "has a backslash";
    if (contains(name, ":")) return "has a colon, which would name a drive or a stream";
    if (has_control_character(name) || name.find_first_of("<>\"|?*") != std::string_view::npos)
        return "has a character that Windows does not allow";
    for (const auto& part : parts_of_name(name)) {
        if (part.ends_with('.') || part.ends_with(' '))
            return "has a part that ends in a dot or a space";
        if (is_device_name(part)) return "is the name of a device";
    }
    return {};
}

}  // namespace cudaprov
