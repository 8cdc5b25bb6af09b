#include "host/windows_probe.hpp"
#include "support.hpp"

using namespace cudaprov;

namespace {

PciDevice pci_device(const std::string& id, const std::string& kind, const std::string& service,
                     const std::string& version) {
    return {{"PCI\\" + id + "&SUBSYS_12AE10DE", "PCI\\" + id + "&CC_" + kind}, service, version};
}

}  // namespace

TEST_CASE("Windows' number for a driver gives NVIDIA's") {
    const std::map<std::string, std::string> numbers{
        {"32.0.15.6094", "560.94"}, {"23.21.13.8813", "388.13"}, {"30.0.15.9", "500.09"}};
    for (const auto& entry : numbers) {
        CHECK(
            nvidia_driver_among({pci_device("VEN_10DE&DEV_1E04", "0300", "nvlddmkm", entry.first)})
                .str() == entry.second);
    }
}

TEST_CASE("of Windows' devices, only NVIDIA's cards count, and only NVIDIA's driver") {
    const Host host =
        windows_host(manifest(),
                     {pci_device("VEN_8086&DEV_3E92", "0300", "igfx", "31.0.101.2125"),
                      pci_device("VEN_10DE&DEV_10F7", "0403", "HDAudBus", "10.0.22621.1"),
                      pci_device("VEN_10DE&DEV_1E04", "0300", "BasicDisplay", "10.0.22621.1"),
                      pci_device("VEN_10DE&DEV_1EB8", "0302", "", "")},
                     22621);
    CHECK(host.os == "windows 11");
    REQUIRE(host.gpus.size() == 2);
    CHECK(host.gpus[1].pci_id == "10de:1eb8");
    CHECK(host.driver.empty());
}
