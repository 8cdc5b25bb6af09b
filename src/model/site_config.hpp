#pragma once

#include "base/text.hpp"
#include "model/origin.hpp"
#include "os/files.hpp"
#include "os/machine.hpp"

namespace cudaprov {

inline fs::path site_overlays() { return site_settings_folder() / "cudaprov" / "manifest.d"; }
inline fs::path site_config_file() { return site_settings_folder() / "cudaprov" / "config.yaml"; }

// On Windows any user may add files there. Throws InputError for one of another user's.
void require_administrators(const fs::path& site_file);

// A site's defaults, from /etc/cudaprov/config.yaml.
struct SiteConfig {
    Origins sources;
    std::string proxy;
    fs::path ca;
};

// Empty when the file does not exist.
SiteConfig read_site_config(const fs::path& path = site_config_file());

}  // namespace cudaprov
