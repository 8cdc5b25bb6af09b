#pragma once

#include "base/text.hpp"
#include "model/origin.hpp"
#include "os/files.hpp"

namespace cudaprov {

constexpr const char* k_site_overlays = "/etc/cudaprov/manifest.d";

// A site's defaults, from /etc/cudaprov/config.yaml.
struct SiteConfig {
    Origins sources;
    std::string proxy;
    fs::path ca;
};

// Empty when the file does not exist.
SiteConfig read_site_config(const fs::path& path = "/etc/cudaprov/config.yaml");

}  // namespace cudaprov
