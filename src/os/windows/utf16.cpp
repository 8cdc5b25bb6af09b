#include "os/utf16.hpp"

#include "os/windows/win32.hpp"

namespace cudaprov {

std::string utf8_from_utf16(std::string_view bytes, bool big_endian) {
    std::wstring units(bytes.size() / 2, L'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        const auto first = static_cast<unsigned char>(bytes[2 * i]);
        const auto second = static_cast<unsigned char>(bytes[2 * i + 1]);
        units[i] = static_cast<wchar_t>(big_endian ? first * 256 + second : second * 256 + first);
    }
    return win32::narrow(units);
}

}  // namespace cudaprov
