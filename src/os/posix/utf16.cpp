#include "os/utf16.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>

#include "base/error.hpp"

namespace cudaprov {

std::string utf8_from_utf16(std::string_view bytes, bool big_endian) {
    constexpr std::string_view k_replacement = "\ufffd";
    iconv_t opened = ::iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw Error("io", "this machine's C library cannot read UTF-16", "Save the file as UTF-8.");
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);

    // No unit of two bytes becomes more than three.
    std::string text(bytes.size() / 2 * 3, '\0');
    char* input = const_cast<char*>(bytes.data());
    std::size_t input_left = bytes.size() / 2 * 2;
    char* output = text.data();
    std::size_t output_left = text.size();
    while (input_left > 0 &&
           ::iconv(opened, &input, &input_left, &output, &output_left) == SIZE_MAX) {
        output += k_replacement.copy(output, k_replacement.size());
        output_left -= k_replacement.size();
        input += 2;
        input_left -= 2;
    }
    text.resize(text.size() - output_left);
    return text;
}

}  // namespace cudaprov
