#include "host/nvswitch.hpp"

#include "os/system_file.hpp"

namespace cudaprov {

NvSwitch probe_nvswitch(const fs::path& root, bool looks_like_nvlink5) {
    std::vector<fs::path> adapters;
    bool has_gpu = false;
    for (const auto& device : list_if_permitted(root / "sys/bus/pci/devices")) {
        const std::string vendor = read_system_file(device / "vendor");
        if ((vendor != "0x10de" && vendor != "0x15b3") ||
            link_target(device / "driver").filename() == "vfio-pci")
            continue;
        const std::string kind = read_system_file(device / "class");
        // Reading the VPD takes the device some time, so its virtual functions are left out.
        if (vendor == "0x15b3" && !path_taken(device / "physfn")) adapters.push_back(device);
        if (vendor != "0x10de") continue;
        has_gpu = has_gpu || kind.starts_with("0x03");
        // Old nForce chipsets have bridges of this class too, with much lower ids.
        if (kind == "0x068000" && read_system_file(device / "device") >= "0x1000")
            return NvSwitch::pci;
    }
    // The bridge is a ConnectX like any network card. It is under /sys/class/infiniband only once
    // mlx5_ib is loaded, which a bare image may lack.
    for (const auto& adapter : has_gpu ? adapters : std::vector<fs::path>()) {
        const auto data = try_read_file(adapter / "vpd");
        if (data ? contains(*data, "SW_MNG") : looks_like_nvlink5 && path_taken(adapter / "vpd"))
            return NvSwitch::nvlink5;
    }
    return NvSwitch::none;
}

bool is_running(std::string_view program) {
    constexpr std::size_t k_name_bytes = 15;
    return std::ranges::any_of(list_if_permitted("/proc"), [&](const fs::path& process) {
        return read_system_file(process / "comm") == program.substr(0, k_name_bytes);
    });
}

std::string fabric_fault(NvSwitch kind) {
    if (kind == NvSwitch::none) return {};
    const bool has_manager = is_running("nv-fabricmanager");
    if (kind == NvSwitch::pci)
        return has_manager ? "" : "the machine has NVSwitches, and nv-fabricmanager is not running";
    const bool has_subnet_manager = is_running("nvlsm");
    if (has_manager && has_subnet_manager) return {};
    const char* fault = !has_subnet_manager && !is_file(k_subnet_manager)
                            ? "nvlsm, which they need beside Fabric Manager, is not installed"
                        : !path_taken("/sys/module/ib_umad") ? "the module ib_umad is not loaded"
                        : has_manager                        ? "nvlsm is not running"
                                                             : "nv-fabricmanager is not running";
    return std::string("the machine has NVLink 5 switches, and ") + fault;
}

}  // namespace cudaprov
