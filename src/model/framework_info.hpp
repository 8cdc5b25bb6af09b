#pragma once

#include <map>
#include <memory>
#include <set>

#include "base/json.hpp"

namespace cudaprov {

// The ways in which frameworks differ that code has to know of. docs/manifest.md explains each.
enum class Trait : std::uint8_t {
    builds_from_source,
    bundles_cuda,
    compiles_at_run_time,
    falls_back_to_cpu,
    lists_gpus_by_driver,
    may_link_driver,
    opens_libraries_by_name,
    patches_differ,
    preloads_wheels,
    uses_xla,
};

// All that the manifest says of a framework, but for its builds.
struct FrameworkInfo {
    std::string key;
    std::string title;
    std::string package;  // that pip is asked for
    std::string module;
    Strings distributions;  // the names under which it may be installed
    Strings folders;        // in site-packages
    Strings core;           // parts of the names of the binaries that every use of it loads
    Strings library_folders;
    Strings companions;
    std::string cuda_plugin;
    std::set<Trait> traits;
    std::map<std::string, std::string> variables;
    std::map<std::string, std::string> flags;
    std::string gpu_hint;
    std::string probe;  // Python source

    [[nodiscard]] bool has_trait(Trait trait) const { return traits.contains(trait); }
    // Nothing is installed that could not be checked.
    [[nodiscard]] bool is_installable() const { return !probe.empty(); }
    // Whether a variable tells it which GPUs to compile extensions for.
    [[nodiscard]] bool takes_capabilities() const;
    bool operator==(const FrameworkInfo&) const = default;
};
using FrameworkInfos = std::vector<std::shared_ptr<const FrameworkInfo>>;

// The keys that read_framework_info reads.
const Strings& framework_info_keys();
FrameworkInfo read_framework_info(const Node& node);
// In the form that read_framework_info takes.
Json to_json(const FrameworkInfo& info);

// Those of manifests/frameworks.yaml, which `run` needs without the rest of the manifest.
const FrameworkInfos& builtin_frameworks();
// Whether no overlay has added or changed it.
bool is_builtin(const FrameworkInfo& info);

}  // namespace cudaprov
