#pragma once

#include <optional>

#include "base/text.hpp"
#include "base/version.hpp"
#include "model/component.hpp"
#include "model/platform.hpp"
#include "store/home.hpp"

namespace cudaprov {

// What the content of a `from:` says of it.
struct UserFileInfo {
    std::string sha256;  // of a folder: of its files' paths and digests
    Version version;     // empty when it does not hold the component
    Version cuda;        // that a library was built with; empty when it does not say
    std::string arch;
    std::string top_folder;
    Strings needed;      // the sonames that its libraries link
    Strings files;       // the names in its bin and lib64
    Strings variants{};  // the CUDA releases that it has a build for, when it has several
    // These two say why it does not hold the component, and are not recorded.
    bool is_for_other_system = false;
    bool is_installer = false;  // one of NVIDIA's for Windows
};

// Whether a member of an archive or a folder is the library by which the component is known.
bool is_main_library(const Platform& platform, const Component& component,
                     const std::string& member);

// Reads all of an archive or a folder, but for `sha256` of an archive. Throws Error `bad-archive`.
UserFileInfo examine_contents(const Platform& platform, const Component& component,
                              const fs::path& place);

// Reading gigabytes takes a while, so an apply records the facts under a `key`.
std::optional<UserFileInfo> recall_facts(const Home& home, const std::string& key);
void record_facts(const Home& home, const std::string& key, const UserFileInfo& facts);

}  // namespace cudaprov
