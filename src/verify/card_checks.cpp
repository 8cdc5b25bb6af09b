#include "verify/card_checks.hpp"

#include "host/probe.hpp"
#include "verify/advice.hpp"
#include "verify/gpu_usage.hpp"

namespace cudaprov {
namespace {

// Each line describes a card that is on the PCI bus but that the driver does not list.
struct UnlistedCards {
    Strings lost;
    Strings hidden;
};

Gpu gpu_of(const Card& card, const Host& host) {
    const std::string id = "10de:" + card.device;
    const auto known = std::ranges::find(host.gpus, id, &Gpu::pci_id);
    return known == host.gpus.end() ? Gpu{id} : *known;
}

// The driver stops at the first entry that is neither a number nor a UUID.
std::size_t count_named(const std::string& selection) {
    const Strings entries = split(selection, ",");
    const auto end = std::ranges::find_if_not(entries, [](const std::string& entry) {
        return is_digit(entry[0]) || entry.starts_with("GPU-") || entry.starts_with("MIG-");
    });
    return static_cast<std::size_t>(end - entries.begin());
}

// If a card is in MIG mode, CUDA lists only instances. NVML still lists the cards.
std::size_t count_behind_mig(const Prober& prober) {
    const auto gpus = ask_usage(prober).gpus;
    if (std::ranges::none_of(gpus, &GpuUsage::mig)) return 0;
    return static_cast<std::size_t>(std::ranges::count_if(gpus, &GpuUsage::reachable));
}

UnlistedCards find_unlisted(const Prober& prober, const Host& host,
                            const std::vector<Version>& chosen, const DriverView& driver) {
    const bool some_are_chosen = !chosen.empty() && std::ranges::any_of(host.gpus, [&](auto& gpu) {
        return has(chosen, gpu.capability);
    });
    // NVIDIA's container runtimes set this variable, and some cannot be detected in any other way.
    const bool in_container = host.container || prober.variables.contains("NVIDIA_VISIBLE_DEVICES");
    UnlistedCards unlisted;
    Strings absent;
    std::size_t matched = 0;
    for (const auto& card : probe_cards()) {
        if (card.is_passed_through()) continue;
        if (has(driver.slots, card.slot)) {
            ++matched;
            continue;
        }
        const Gpu gpu = gpu_of(card, host);
        const std::string name =
            "the " + describe(gpu) + (card.slot.empty() ? "" : " at " + card.slot);
        const std::string why = some_are_chosen && !has(chosen, gpu.capability)
                                    ? "the stack was not chosen for it"
                                    : why_hidden(card, in_container);
        if (why.empty()) {
            absent.push_back(name);
        } else {
            unlisted.hidden.push_back(fmt::format("{} is ignored, because {}", name, why));
        }
    }
    // A hypervisor can give the driver other addresses than sysfs has.
    if (absent.size() <= driver.gpus.size() - matched) return unlisted;
    if (count_behind_mig(prober) >= matched + absent.size()) {
        unlisted.hidden.push_back("MIG shows instances instead of " + join_words(absent));
    } else {
        unlisted.lost = absent;
    }
    return unlisted;
}

// Cards outside CUDA_VISIBLE_DEVICES are hidden on purpose, unless it names more GPUs than appear.
UnlistedCards find_unlisted_with_selection(const Prober& prober, const Host& host,
                                           const std::vector<Version>& chosen,
                                           const DriverView& driver) {
    const auto selection = prober.variables.find(k_visible_devices);
    if (selection == prober.variables.end()) return find_unlisted(prober, host, chosen, driver);
    UnlistedCards unlisted;
    if (driver.gpus.size() < count_named(selection->second)) {
        Prober whole = prober;
        whole.variables.erase(k_visible_devices);
        unlisted.lost = find_unlisted(whole, host, chosen, check_driver(whole, host, {})).lost;
    }
    if (!driver.gpus.empty() && driver.gpus.size() < host.gpus.size())
        unlisted.hidden = {fmt::format("{} hides the others", k_visible_devices)};
    return unlisted;
}

void explain_no_gpus(const UnlistedCards& unlisted, const Host& host, Check& driver) {
    if (!unlisted.lost.empty()) {
        driver = {driver.id,
                  Status::fail,
                  fmt::format("driver {} is loaded, and does not see {}", host.driver,
                              join_words(unlisted.lost)),
                  "gpu-lost",
                  advice::k_lost_gpu,
                  true};
    } else if (!unlisted.hidden.empty() && !host.container) {
        driver = {driver.id, Status::skip, join(unlisted.hidden, "\n"), "gpu-hidden"};
    }
}

Check warn_of_other_cards(const std::vector<Gpu>& gpus, const std::vector<Version>& chosen) {
    Strings wanted;
    for (const auto& capability : chosen) wanted.push_back(sm_name(capability));
    Strings found;
    for (const auto& gpu : gpus) add_once(found, describe(gpu));
    return {"gpus", Status::warn,
            fmt::format("the stack was chosen for {}, and this machine has {}", join_words(wanted),
                        join_words(found)),
            "other-gpu", k_other_gpu_advice};
}

}  // namespace

std::vector<Gpu> available_gpus(const Host& host, const DriverView& driver) {
    auto gpus = driver.gpus.empty() ? host.gpus : driver.gpus;
    std::erase_if(gpus, [](const Gpu& gpu) { return gpu.capability.empty(); });
    return gpus;
}

bool has_only_other_gpus(const std::vector<Gpu>& gpus, const std::vector<Version>& chosen) {
    return !gpus.empty() && !chosen.empty() &&
           std::ranges::none_of(gpus, [&](const Gpu& gpu) { return has(chosen, gpu.capability); });
}

std::optional<Check> check_cards(const Prober& prober, const Host& host,
                                 const std::vector<Version>& chosen, DriverView& driver) {
    const bool sees_no_gpu = driver.gpus.empty() && driver.library_loads &&
                             driver.check.status == Status::skip && !host.driver.empty();
    const bool compares = !host.gpus.empty() && !host.wsl && (sees_no_gpu || !driver.gpus.empty());
    const UnlistedCards unlisted =
        compares ? find_unlisted_with_selection(prober, host, chosen, driver) : UnlistedCards();
    if (sees_no_gpu) {
        explain_no_gpus(unlisted, host, driver.check);
    } else if (!unlisted.lost.empty()) {
        return Check{
            "gpus",     Status::fail,       "the driver does not see " + join_words(unlisted.lost),
            "gpu-lost", advice::k_lost_gpu, true};
    }
    if (const auto gpus = available_gpus(host, driver); has_only_other_gpus(gpus, chosen))
        return warn_of_other_cards(gpus, chosen);
    if (!compares || sees_no_gpu) return std::nullopt;
    return Check{"gpus", Status::pass,
                 unlisted.hidden.empty() ? "the driver sees every card on the bus"
                                         : join(unlisted.hidden, "\n")};
}

}  // namespace cudaprov
