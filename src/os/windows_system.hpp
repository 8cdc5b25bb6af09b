#pragma once

#include <cstdint>
#include <optional>

#include "base/path.hpp"
#include "base/text.hpp"

// What Windows keeps in its registry and its list of devices. On Linux every answer is empty.
namespace cudaprov {

// A device that is present on the PCI bus, whether or not it has a driver.
struct PciDevice {
    Strings ids;                 // "PCI\VEN_10DE&DEV_1E04&CC_0300" and the like
    std::string service;         // the name of its driver
    std::string driver_version;  // "32.0.15.6094"
    std::string slot{};          // "0000:01:00.0"; empty when Windows does not say
    unsigned problem = 0;        // the code that Device Manager shows; 0 for none
};
std::vector<PciDevice> list_pci_devices();

// These read the registry as a 64-bit program sees it. A missing key is empty.
enum class Hive : std::uint8_t { user, machine };
Strings registry_subkeys(Hive hive, const std::string& key);
// The default value has an empty name.
std::string registry_text(Hive hive, const std::string& key, const std::string& name);

// 19045 and the like.
unsigned windows_build();
bool windows_allows_avx();
// C:\Windows, and its System32.
fs::path windows_folder();
fs::path windows_system_folder();
// The names, in lower case, that the loader takes from System32 whatever else there is.
Strings known_dlls();

}  // namespace cudaprov
