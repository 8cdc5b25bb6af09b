#pragma once

#include <optional>

#include "model/component.hpp"
#include "model/platform.hpp"
#include "model/spec.hpp"

namespace cudaprov {

// What the name that NVIDIA gives a download says of it. Only its content is proof.
struct DownloadName {
    Component component;
    const Platform* platform;
    Version version;          // empty when it cannot be told
    bool is_network = false;  // an installer that downloads the toolkit when it is run
    bool is_patch = false;    // one that replaces a few of its files
};

// Nothing for a name that is not like those, or is that of a system package or a partial download.
std::optional<DownloadName> read_download_name(const std::string& file_name);

// What a `from:` stands for on `platform`. That is its own place, unless it is a folder that holds
// the component only as NVIDIA's downloads. Throws InputError when none of those fits, or several.
std::string choose_user_file(const Platform& platform, const Component& component, const From& from,
                             const VersionRange& wanted);

}  // namespace cudaprov
