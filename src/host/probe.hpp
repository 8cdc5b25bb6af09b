#pragma once

#include "model/host.hpp"

namespace cudaprov {

// Reads the machine from the files under `root`, or on Windows from its list of devices. It starts
// no program and needs no driver.
Host probe_host(const Manifest& manifest, const fs::path& root = "/");

// An NVIDIA GPU on the PCI bus.
struct Card {
    std::string slot;      // "0000:01:00.0"
    std::string device;    // "1e04"
    std::string driver;    // that is bound to it; empty when none is
    unsigned problem = 0;  // the code that Windows' Device Manager shows; 0 for none

    [[nodiscard]] bool is_disabled() const { return problem == 22; }
    // Such a card is a virtual machine's, and not among the host's GPUs.
    [[nodiscard]] bool is_passed_through() const { return driver == "vfio-pci"; }
};

std::vector<Card> probe_cards(const fs::path& root = "/");

// How the card has been put out of this process's reach on purpose; empty when it has not.
std::string why_hidden(const Card& card, bool in_container, const fs::path& root = "/");

// Fills in the loaded driver, if there is one.
void probe_driver(const fs::path& root, Host& host);

// Whether a driver may answer although sysfs shows no GPU, as under WSL and in some containers.
bool has_driver_device(const fs::path& root = "/");

}  // namespace cudaprov
