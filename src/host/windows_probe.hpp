#pragma once

#include "host/probe.hpp"
#include "os/windows_system.hpp"

namespace cudaprov {

// NVIDIA's GPUs among the devices. Their audio and USB functions are left out.
std::vector<Card> cards_among(const std::vector<PciDevice>& devices);

// NVIDIA's number for the driver that runs one of them, such as 560.94. Empty when they have none,
// or only Microsoft's basic one.
Version nvidia_driver_among(const std::vector<PciDevice>& devices);

// `build` is that of Windows.
Host windows_host(const Manifest& manifest, const std::vector<PciDevice>& devices, unsigned build);

}  // namespace cudaprov
