#include "os/windows_system.hpp"

namespace cudaprov {

std::vector<PciDevice> list_pci_devices() { return {}; }

Strings registry_subkeys(Hive /*hive*/, const std::string& /*key*/) { return {}; }

std::string registry_text(Hive /*hive*/, const std::string& /*key*/, const std::string& /*name*/) {
    return {};
}

unsigned windows_build() { return 0; }

bool windows_allows_avx() { return false; }

fs::path windows_folder() { return {}; }

fs::path windows_system_folder() { return {}; }

Strings known_dlls() { return {}; }

}  // namespace cudaprov
