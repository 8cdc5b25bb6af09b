#include "os/machine.hpp"

#include <algorithm>
#include <bit>

#include "os/process.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

// A service or a scheduled task may lack the variable.
fs::path known_folder(const char* name, const KNOWNFOLDERID& id) {
    fs::path folder = variable(name);
    if (folder.is_absolute()) return folder;
    wchar_t* found = nullptr;
    if (SUCCEEDED(::SHGetKnownFolderPath(id, 0, nullptr, &found))) folder = found;
    ::CoTaskMemFree(found);
    return folder;
}

}  // namespace

std::string host_name() {
    std::wstring name(MAX_COMPUTERNAME_LENGTH + 1, L'\0');
    auto length = static_cast<DWORD>(name.size());
    return ::GetComputerNameW(name.data(), &length) == 0 ? "localhost"
                                                         : win32::narrow({name.data(), length});
}

// This is the only build, and on Arm it is emulated.
std::string machine_architecture() { return "x86_64"; }

std::string glibc_version() { return {}; }

unsigned usable_cores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    ::GetProcessAffinityMask(::GetCurrentProcess(), &allowed, &all);
    return static_cast<unsigned>(std::max(std::popcount(allowed), 1));
}

fs::path users_data_folder() { return known_folder("LOCALAPPDATA", FOLDERID_LocalAppData); }

fs::path users_home_folder() { return known_folder("USERPROFILE", FOLDERID_Profile); }

void require_local(const fs::path& path, const Position& at) {
    if (!is_on_network(path)) return;
    throw InputError("unsupported", at, "cudaprov cannot use the network path " + path.string(),
                     "Give that share a drive letter with `net use` or `pushd`, and use that.");
}

fs::path site_settings_folder() { return known_folder("ProgramData", FOLDERID_ProgramData); }

std::size_t longest_usable_path() {
    DWORD is_enabled = 0;
    DWORD size = sizeof(is_enabled);
    ::RegGetValueW(HKEY_LOCAL_MACHINE, LR"(SYSTEM\CurrentControlSet\Control\FileSystem)",
                   L"LongPathsEnabled", RRF_RT_REG_DWORD, nullptr, &is_enabled, &size);
    return is_enabled != 0 ? 32766 : MAX_PATH - 1;
}

std::optional<Account> current_account() {
    return Account{variable("USERNAME"), users_home_folder()};
}

}  // namespace cudaprov
