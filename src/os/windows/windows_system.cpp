#include "os/windows_system.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>

// clang-format off
#include "os/windows/win32.hpp"
// These need windows.h before them.
#include <cfgmgr32.h>
#include <setupapi.h>
// clang-format on

namespace cudaprov {
namespace {

HKEY root_key_of(Hive hive) { return hive == Hive::user ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE; }

// `name_at` is RegEnumKeyExW or RegEnumValueW, whose first arguments are alike.
template <typename NameAt>
Strings names_in_key(Hive hive, const std::string& path, const NameAt& name_at) {
    HKEY key = nullptr;
    if (::RegOpenKeyExW(root_key_of(hive), win32::wide(path).c_str(), 0, KEY_READ, &key) !=
        ERROR_SUCCESS)
        return {};
    constexpr DWORD k_longest_name = 16384;
    std::wstring name(k_longest_name, L'\0');
    Strings names;
    for (DWORD index = 0;; ++index) {
        DWORD length = k_longest_name;
        if (name_at(key, index, name.data(), &length, nullptr, nullptr, nullptr, nullptr) !=
            ERROR_SUCCESS)
            break;
        names.push_back(win32::narrow({name.data(), length}));
    }
    ::RegCloseKey(key);
    return names;
}

// A property that is one text, or a list of them.
Strings device_texts(HDEVINFO list, SP_DEVINFO_DATA& device, DWORD property) {
    std::array<wchar_t, 4096> buffer{};
    DWORD size = 0;
    if (::SetupDiGetDeviceRegistryPropertyW(list, &device, property, nullptr,
                                            reinterpret_cast<BYTE*>(buffer.data()), sizeof(buffer),
                                            &size) == 0)
        return {};
    return split(win32::narrow({buffer.data(), size / sizeof(wchar_t)}), std::string_view("\0", 1));
}

std::optional<DWORD> device_number(HDEVINFO list, SP_DEVINFO_DATA& device, DWORD property) {
    DWORD number = 0;
    if (::SetupDiGetDeviceRegistryPropertyW(list, &device, property, nullptr,
                                            reinterpret_cast<BYTE*>(&number), sizeof(number),
                                            nullptr) == 0)
        return std::nullopt;
    return number;
}

PciDevice describe_device(HDEVINFO list, SP_DEVINFO_DATA& data) {
    PciDevice device{device_texts(list, data, SPDRP_HARDWAREID),
                     join(device_texts(list, data, SPDRP_SERVICE), ""),
                     {}};
    append(device.ids, device_texts(list, data, SPDRP_COMPATIBLEIDS));
    for (const auto& driver : device_texts(list, data, SPDRP_DRIVER)) {
        device.driver_version = registry_text(
            Hive::machine, R"(SYSTEM\CurrentControlSet\Control\Class\)" + driver, "DriverVersion");
    }
    const auto bus = device_number(list, data, SPDRP_BUSNUMBER);
    const auto address = device_number(list, data, SPDRP_ADDRESS);
    // The domain lies above the bus's number, and the device above the function.
    if (bus && address) {
        device.slot = fmt::format("{:04x}:{:02x}:{:02x}.{:x}", *bus >> 8U, *bus & 0xffU,
                                  *address >> 16U, *address & 0xffffU);
    }
    ULONG status = 0;
    ULONG problem = 0;
    if (::CM_Get_DevNode_Status(&status, &problem, data.DevInst, 0) == CR_SUCCESS &&
        (status & DN_HAS_PROBLEM) != 0)
        device.problem = problem;
    return device;
}

}  // namespace

std::vector<PciDevice> list_pci_devices() {
    // A card with no driver may belong to no class.
    HDEVINFO opened =
        ::SetupDiGetClassDevsW(nullptr, L"PCI", nullptr, DIGCF_ALLCLASSES | DIGCF_PRESENT);
    if (opened == INVALID_HANDLE_VALUE) return {};
    const std::unique_ptr<void, decltype(&::SetupDiDestroyDeviceInfoList)> list(
        opened, &::SetupDiDestroyDeviceInfoList);
    std::vector<PciDevice> devices;
    SP_DEVINFO_DATA data{};
    data.cbSize = sizeof(data);
    for (DWORD index = 0; ::SetupDiEnumDeviceInfo(list.get(), index, &data) != 0; ++index)
        devices.push_back(describe_device(list.get(), data));
    return devices;
}

Strings registry_subkeys(Hive hive, const std::string& key) {
    return names_in_key(hive, key, ::RegEnumKeyExW);
}

std::string registry_text(Hive hive, const std::string& key, const std::string& name) {
    // No path is longer.
    std::wstring text(32768, L'\0');
    auto size = static_cast<DWORD>((text.size() - 1) * sizeof(wchar_t));
    if (::RegGetValueW(root_key_of(hive), win32::wide(key).c_str(), win32::wide(name).c_str(),
                       RRF_RT_REG_SZ, nullptr, text.data(), &size) != ERROR_SUCCESS)
        return {};
    return win32::narrow(std::wstring_view(text).substr(0, text.find(L'\0')));
}

// GetVersionEx answers by what a program's manifest declares.
unsigned windows_build() {
    const std::string build = registry_text(
        Hive::machine, R"(SOFTWARE\Microsoft\Windows NT\CurrentVersion)", "CurrentBuildNumber");
    return static_cast<unsigned>(std::strtoul(build.c_str(), nullptr, 10));
}

bool windows_allows_avx() { return (::GetEnabledXStateFeatures() & XSTATE_MASK_AVX) != 0; }

fs::path windows_folder() { return win32::text_from(::GetSystemWindowsDirectoryW); }

fs::path windows_system_folder() { return win32::text_from(::GetSystemDirectoryW); }

Strings known_dlls() {
    const std::string key = R"(SYSTEM\CurrentControlSet\Control\Session Manager\KnownDLLs)";
    Strings names;
    for (const auto& value : names_in_key(Hive::machine, key, ::RegEnumValueW))
        names.push_back(lower(registry_text(Hive::machine, key, value)));
    return names;
}

}  // namespace cudaprov
