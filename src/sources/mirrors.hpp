#pragma once

#include "model/mirror.hpp"
#include "net/transfer.hpp"

namespace cudaprov {

// The mirrors among `sources`. A folder is listed. A URL is asked whether it is a bundle only
// when `network` is given.
Mirrors read_mirrors(const Origins& sources, const NetworkSettings* network);

// Throws Error when a bundle's folder lacks a file that its record names.
void require_whole_bundles(const Mirrors& mirrors);

// Where a mirror at a URL may keep a file whose publisher has it at `url`, which may be empty.
Strings mirror_urls(const Mirror& mirror, const std::string& name, const std::string& url);

}  // namespace cudaprov
