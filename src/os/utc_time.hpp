#pragma once

#include <cstdint>
#include <string>

namespace cudaprov {

// `seconds` counts from 1970, and `format` is strftime's.
std::string format_utc_time(std::int64_t seconds, const char* format);

}  // namespace cudaprov
