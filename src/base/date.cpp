#include "base/date.hpp"

#include "base/text.hpp"
#include "base/version.hpp"

namespace cudaprov {

std::optional<Date> parse_date(std::string_view text) {
    const auto parts = Version::parse(replace_all(trim(text), "-", "."));
    // The calendar's types keep only the low bits of a larger number.
    if (!parts || parts->size() != 3 || parts->part(0) < 1970 || parts->part(0) > 9999 ||
        parts->part(1) > 12 || parts->part(2) > 31)
        return std::nullopt;
    const std::chrono::year_month_day date =
        std::chrono::year(parts->part(0)) / parts->part(1) / parts->part(2);
    return date.ok() ? std::optional<Date>(date) : std::nullopt;
}

std::string date_text(Date date) {
    const std::chrono::year_month_day parts(date);
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(parts.year()),
                       static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

Date date_of(std::int64_t seconds) {
    return std::chrono::floor<std::chrono::days>(
        std::chrono::sys_seconds(std::chrono::seconds(seconds)));
}

Date today() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace cudaprov
