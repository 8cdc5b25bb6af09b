#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace cudaprov {

// A day in UTC.
using Date = std::chrono::sys_days;

// "2022-11-16"; nothing for any other text.
std::optional<Date> parse_date(std::string_view text);
std::string date_text(Date date);
// `seconds` counts from 1970.
Date date_of(std::int64_t seconds);
Date today();

}  // namespace cudaprov
