#pragma once

#include <map>

#include "base/text.hpp"
#include "os/files.hpp"

namespace cudaprov {

constexpr const char* k_conda_file_list = "info/paths.json";

struct ListedDigest {
    std::string sha256;  // empty when the list has none
    std::uint64_t size = 0;
};
using ListedDigests = std::map<std::string, ListedDigest>;  // by path

// The lines of a wheel's RECORD.
Strings paths_in_record(std::string_view text);
ListedDigests parse_record(std::string_view text);
std::string record_line(const std::string& path, const ListedDigest& digest);

// What an unpacked wheel or conda package says of its own files. The archive's digest covers it.
ListedDigests digests_listed_in(const fs::path& package);

// The .dist-info folder of an unpacked wheel; empty when there is none.
fs::path dist_info_in(const fs::path& wheel);

}  // namespace cudaprov
