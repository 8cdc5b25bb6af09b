#include "os/user_variables.hpp"

#include "os/io_error.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

constexpr const wchar_t* k_environment_key = L"Environment";

void require_success(LSTATUS status, std::string_view action, const std::string& name) {
    if (status != ERROR_SUCCESS)
        throw_io_error(action, R"(HKEY_CURRENT_USER\Environment\)" + name,
                       win32::error_of(static_cast<DWORD>(status)));
}

}  // namespace

std::optional<UserVariable> read_user_variable(const std::string& name) {
    std::wstring value;
    DWORD type = 0;
    DWORD bytes = 0;
    LSTATUS status = ERROR_MORE_DATA;
    while (status == ERROR_MORE_DATA) {
        value.assign(bytes / sizeof(wchar_t) + 1, L'\0');
        bytes = static_cast<DWORD>(value.size() * sizeof(wchar_t));
        status = ::RegGetValueW(HKEY_CURRENT_USER, k_environment_key, win32::wide(name).c_str(),
                                RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND, &type,
                                value.data(), &bytes);
    }
    if (status == ERROR_FILE_NOT_FOUND) return std::nullopt;
    require_success(status, "read", name);
    return UserVariable{win32::narrow(value.data()), type == REG_EXPAND_SZ};
}

void write_user_variable(const std::string& name, const std::optional<UserVariable>& variable) {
    const std::wstring wide_name = win32::wide(name);
    LSTATUS status = 0;
    if (variable) {
        const std::wstring value = win32::wide(variable->value);
        status = ::RegSetKeyValueW(HKEY_CURRENT_USER, k_environment_key, wide_name.c_str(),
                                   variable->expands ? REG_EXPAND_SZ : REG_SZ, value.c_str(),
                                   static_cast<DWORD>((value.size() + 1) * sizeof(wchar_t)));
    } else {
        status = ::RegDeleteKeyValueW(HKEY_CURRENT_USER, k_environment_key, wide_name.c_str());
    }
    if (status != ERROR_FILE_NOT_FOUND) require_success(status, "write", name);
    ::RegFlushKey(HKEY_CURRENT_USER);
}

void announce_user_variables() {
    constexpr UINT k_most_milliseconds = 2000;
    ::SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0,
                          reinterpret_cast<LPARAM>(k_environment_key), SMTO_ABORTIFHUNG,
                          k_most_milliseconds, nullptr);
}

}  // namespace cudaprov
