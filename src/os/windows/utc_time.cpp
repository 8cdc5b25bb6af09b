#include "os/utc_time.hpp"

#include <array>
#include <ctime>

namespace cudaprov {

std::string format_utc_time(std::int64_t seconds, const char* format) {
    const std::time_t time = seconds;
    std::tm parts{};
    if (::gmtime_s(&parts, &time) != 0) return {};
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace cudaprov
