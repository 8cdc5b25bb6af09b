#include "host/windows_probe.hpp"

#include "model/gpu_names.hpp"

namespace cudaprov {
namespace {

// Such as "1e04"; empty for any other device. Class 03 is display, with or without an output.
std::string gpu_id_of(const PciDevice& device) {
    constexpr std::string_view k_start = R"(pci\ven_10de&dev_)";
    const std::string ids = lower(join(device.ids, " "));
    return ids.starts_with(k_start) && contains(ids, "cc_03") ? ids.substr(k_start.size(), 4) : "";
}

}  // namespace

std::vector<Card> cards_among(const std::vector<PciDevice>& devices) {
    std::vector<Card> cards;
    for (const auto& device : devices) {
        if (std::string id = gpu_id_of(device); !id.empty())
            cards.push_back({device.slot, std::move(id), lower(device.service), device.problem});
    }
    std::ranges::stable_sort(cards, {}, &Card::slot);
    return cards;
}

Version nvidia_driver_among(const std::vector<PciDevice>& devices) {
    for (const auto& device : devices) {
        const Version version = Version::parse(device.driver_version).value_or(Version());
        if (gpu_id_of(device).empty() || lower(device.service) != "nvlddmkm" || version.size() != 4)
            continue;
        // NVIDIA's number is the last five digits, and Windows drops the zeros that lead a part.
        const int digits = version.part(2) % 10 * 10000 + version.part(3) % 10000;
        return Version(fmt::format("{}.{:02}", digits / 100, digits % 100));
    }
    return {};
}

Host windows_host(const Manifest& manifest, const std::vector<PciDevice>& devices, unsigned build) {
    // Windows 11 calls itself 10 everywhere but in the number of its build.
    constexpr unsigned k_first_build_of_11 = 22000;
    Host host;
    host.os = build >= k_first_build_of_11 ? "windows 11" : "windows 10";
    for (const auto& card : cards_among(devices))
        host.gpus.push_back(gpu_by_pci_id(manifest, card.device));
    host.driver = nvidia_driver_among(devices);
    return host;
}

}  // namespace cudaprov
