#include "os/standard_streams.hpp"

#include <fcntl.h>
#include <io.h>

#include "os/windows/win32.hpp"
#include "os/windows_system.hpp"

namespace cudaprov {
namespace {

HANDLE handle_of(StandardStream stream) {
    return ::GetStdHandle(stream == k_standard_input    ? STD_INPUT_HANDLE
                          : stream == k_standard_output ? STD_OUTPUT_HANDLE
                                                        : STD_ERROR_HANDLE);
}

// GetOEMCP would give this program's own, which its manifest makes UTF-8.
UINT system_console_page() {
    const std::string page =
        registry_text(Hive::machine, R"(SYSTEM\CurrentControlSet\Control\Nls\CodePage)", "OEMCP");
    return std::strtoul(page.c_str(), nullptr, 10);
}

}  // namespace

bool is_terminal(StandardStream stream) {
    DWORD mode = 0;
    if (::GetConsoleMode(handle_of(stream), &mode) == 0) return false;
    // A console that cannot take colours is treated as a file.
    return stream == k_standard_input ||
           ::SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<std::size_t> terminal_width(StandardStream stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (::GetConsoleScreenBufferInfo(handle_of(stream), &screen) == 0) return std::nullopt;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

int write_to_stream(StandardStream stream, std::string_view text) {
    HANDLE target = handle_of(stream);
    // A program that was started without the stream has nobody to write to.
    if (target == nullptr || target == INVALID_HANDLE_VALUE) return 0;
    DWORD count = 0;
    if (::GetConsoleMode(target, &count) != 0) {
        // A console would read bytes in its own code page.
        const std::wstring units = win32::wide(text);
        for (std::wstring_view rest = units; !rest.empty(); rest.remove_prefix(count)) {
            if (::WriteConsoleW(target, rest.data(), static_cast<DWORD>(rest.size()), &count,
                                nullptr) == 0)
                return win32::errno_of(::GetLastError());
        }
        return 0;
    }
    for (; !text.empty(); text.remove_prefix(count)) {
        if (::WriteFile(target, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) == 0)
            return win32::errno_of(::GetLastError());
    }
    return 0;
}

std::optional<std::string> in_console_encoding(const std::string& text) {
    // With no console, this is 0.
    const UINT own = ::GetConsoleOutputCP();
    if (own == CP_UTF8) return text;
    const UINT page = own == 0 ? system_console_page() : own;
    const std::wstring units = win32::wide(text);
    std::string bytes(units.size() * 4, '\0');
    BOOL lacks_one = FALSE;
    bytes.resize(static_cast<std::size_t>(::WideCharToMultiByte(
        page, page == CP_UTF8 ? 0 : WC_NO_BEST_FIT_CHARS, units.data(),
        static_cast<int>(units.size()), bytes.data(), static_cast<int>(bytes.size()), nullptr,
        page == CP_UTF8 ? nullptr : &lacks_one)));
    return lacks_one != 0 ? std::nullopt : std::optional(bytes);
}

void prepare_standard_streams() {
    for (const int stream : {k_standard_output, k_standard_error}) ::_setmode(stream, _O_BINARY);
    // The children inherit this, so that a missing DLL ends one rather than wait for a click.
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

}  // namespace cudaprov
