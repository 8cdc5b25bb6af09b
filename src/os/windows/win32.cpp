#include "os/windows/win32.hpp"

#include <cerrno>

#include "os/io_error.hpp"

namespace cudaprov::win32 {
namespace {

// A FILETIME counts tenths of a microsecond from 1601.
constexpr std::int64_t k_ticks_per_second = 10'000'000;
constexpr std::int64_t k_seconds_before_1970 = 11'644'473'600;

}  // namespace

std::wstring wide(std::string_view text) {
    std::wstring converted(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): `size` bounds it.
    converted.resize(static_cast<std::size_t>(
        ::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, converted.data(), size)));
    // NOLINTEND(bugprone-suspicious-stringview-data-usage)
    return converted;
}

std::string narrow(std::wstring_view text) {
    // No unit of two bytes becomes more than three.
    std::string converted(text.size() * 3, '\0');
    converted.resize(static_cast<std::size_t>(::WideCharToMultiByte(
        CP_UTF8, 0, text.data(), static_cast<int>(text.size()), converted.data(),
        static_cast<int>(converted.size()), nullptr, nullptr)));
    return converted;
}

std::wstring upper(std::wstring text) {
    ::CharUpperBuffW(text.data(), static_cast<DWORD>(text.size()));
    return text;
}

std::wstring long_path(const fs::path& path) {
    std::wstring full = text_from([&](wchar_t* buffer, DWORD size) {
        return ::GetFullPathNameW(path.c_str(), size, buffer, nullptr);
    });
    // A folder's path has to leave room for a name of 12 characters.
    if (full.size() < MAX_PATH - 12 || full.starts_with(LR"(\\?\)")) return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

Descriptor open(const fs::path& path, DWORD access, DWORD disposition, DWORD flags) {
    const std::wstring name = long_path(path);
    return own(::CreateFileW(name.c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             disposition, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

int errno_of(DWORD code) {
    switch (code) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_NAME:
        case ERROR_INVALID_DRIVE:
        case ERROR_BAD_PATHNAME:
        case ERROR_DELETE_PENDING: return ENOENT;
        case ERROR_DIRECTORY: return ENOTDIR;
        case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
        case ERROR_CANT_RESOLVE_FILENAME: return ELOOP;
        case ERROR_ACCESS_DENIED:
        case ERROR_CANT_ACCESS_FILE:
        case ERROR_ELEVATION_REQUIRED:
        case ERROR_NOT_READY: return EACCES;
        case ERROR_SHARING_VIOLATION:
        case ERROR_LOCK_VIOLATION: return EBUSY;
        // This is what reading a folder gives.
        case ERROR_INVALID_FUNCTION: return EISDIR;
        case ERROR_BAD_EXE_FORMAT:
        case ERROR_EXE_MACHINE_TYPE_MISMATCH: return ENOEXEC;
        case ERROR_BROKEN_PIPE:
        case ERROR_NO_DATA: return EPIPE;
        default: return is_disk_full(error_of(code)) ? ENOSPC : EIO;
    }
}

void throw_last_error(std::string_view action, const fs::path& path) {
    throw_io_error(action, path, last_error());
}

std::int64_t seconds_of(const FILETIME& time) {
    const std::int64_t ticks = (std::int64_t{time.dwHighDateTime} << 32) | time.dwLowDateTime;
    return ticks / k_ticks_per_second - k_seconds_before_1970;
}

FILETIME file_time_of(std::int64_t seconds) {
    const std::int64_t ticks = (seconds + k_seconds_before_1970) * k_ticks_per_second;
    return {static_cast<DWORD>(ticks), static_cast<DWORD>(ticks >> 32)};
}

}  // namespace cudaprov::win32
