#pragma once

#include "model/spec.hpp"

// The files in which cudaprov keeps `options` and `persistence`, and what the loaded driver says.
namespace cudaprov {

constexpr const char* k_options_file = "/etc/modprobe.d/zz-cudaprov-nvidia.conf";
constexpr const char* k_persistence_file =
    "/etc/systemd/system/nvidia-persistenced.service.d/cudaprov.conf";
constexpr const char* k_persistence_at_boot =
    "/etc/systemd/system/multi-user.target.d/cudaprov-persistence.conf";

// Empty for no options.
std::string options_file_text(const ModuleOptions& options);
ModuleOptions read_options_file();

struct LoadedOptions {
    Strings others;   // "NAME is 1, not 0"
    Strings unknown;  // the names of those whose value cannot be read
};
// Leaves out the options of a module that is not loaded.
LoadedOptions compare_with_loaded(const ModuleOptions& options);

// The packaged unit; empty when there is none.
fs::path find_persistence_unit();

}  // namespace cudaprov
