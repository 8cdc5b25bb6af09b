#pragma once

#include "engine/intent.hpp"
#include "engine/services.hpp"

// Each of these throws Error unless the file's lock is up to date.
namespace cudaprov {

std::string export_dockerfile(const Intent& intent, const std::string& base,
                              const std::string& package, Services& services);

// `package` is cudaprov's own, which the new machine downloads.
std::string export_cloud_init(const Intent& intent, const Package& package, bool locked,
                              Services& services);

}  // namespace cudaprov
