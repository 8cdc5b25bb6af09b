#pragma once

#include "base/text.hpp"
#include "base/version.hpp"
#include "os/files.hpp"

// What a container host has on it.
namespace cudaprov {

constexpr const char* k_cdi_file = "/etc/cdi/nvidia.yaml";

// The file that tells a container engine what to put into a container for a GPU.
struct CdiSpecification {
    fs::path path;        // empty when there is none
    std::string fault{};  // why a container would not start with it; empty when it is current
    std::size_t devices = 0;
    Strings rivals{};  // other files in its folder that define the same devices

    // What the rivals lead to, as a clause.
    [[nodiscard]] std::string conflict() const;
};

// The one that engines go by. `driver` is the loaded one.
CdiSpecification examine_cdi(const Version& driver);

// Empty when a container would start with that file.
std::string fault_in_cdi_file(const fs::path& path, const Version& driver);

bool has_container_toolkit();

// A sentence on the running containers from which `systemctl daemon-reload` can take their GPUs;
// empty when there are none.
std::string reload_warning();

}  // namespace cudaprov
