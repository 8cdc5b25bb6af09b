#pragma once

// clang-format off
// The others need this one before them.
#include <windows.h>
// clang-format on
#include <aclapi.h>
#include <psapi.h>
#include <sddl.h>
#include <shellapi.h>
#include <shlobj.h>
#include <shlwapi.h>
#include <tlhelp32.h>
#include <winternl.h>

#include <string>
#include <string_view>
#include <system_error>

#include "base/path.hpp"
#include "os/descriptor.hpp"

// What the files of this folder share.
namespace cudaprov::win32 {

// Both replace what is not valid by U+FFFD.
std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);
// As Windows compares the names of files and variables.
std::wstring upper(std::wstring text);

// A path for the file functions, which take one of any length in this form.
std::wstring long_path(const fs::path& path);

// Null for an empty one, since -1 would stand for this process.
inline HANDLE handle(const Descriptor& file) { return file ? LongToHandle(file.get()) : nullptr; }
// Empty for either of the handles that stand for a failure.
inline Descriptor own(HANDLE opened) {
    return Descriptor(opened == nullptr ? -1 : HandleToLong(opened));
}

// Others may still read, write, rename and delete the file, as on Linux. It may be a folder.
Descriptor open(const fs::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                DWORD flags = 0);

inline std::error_code error_of(DWORD code) {
    return {static_cast<int>(code), std::system_category()};
}
inline std::error_code last_error() { return error_of(::GetLastError()); }
// The nearest errno.
int errno_of(DWORD code);
[[noreturn]] void throw_last_error(std::string_view action, const fs::path& path);

// Seconds since 1970.
std::int64_t seconds_of(const FILETIME& time);
FILETIME file_time_of(std::int64_t seconds);

// Calls `fill` with a buffer and its size until the text fits. As most of Windows' functions do,
// it returns the length, or more than fits, or 0 after a failure.
template <typename Fill>
std::wstring text_from(const Fill& fill) {
    std::wstring text(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size())
        text.resize(std::size_t{length} * 2);
    text.resize(length);
    return text;
}

// `visit` gets each file's folder and its entry there. It opens no file, and follows no link.
void for_each_file_below(
    const fs::path& folder,
    const std::function<void(const fs::path&, const WIN32_FIND_DATAW&)>& visit);

}  // namespace cudaprov::win32
