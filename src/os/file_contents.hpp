#pragma once

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "base/yaml.hpp"
#include "os/files.hpp"

namespace cudaprov {

// A text file as UTF-8 with no byte-order mark. Windows saves some as UTF-16.
std::string decode_text_file(std::string bytes);

// These throw InputError. Whatever ends a line in the file, the text has a newline there.
std::string read_text(const fs::path& path);
Node read_yaml(const fs::path& path);
Node read_toml(const fs::path& path);
// A file that cudaprov wrote, with its format checked. Nothing when it does not exist.
std::optional<Node> read_stored_json(const fs::path& path, int newest_format);

void hash_file(Hasher& hasher, const fs::path& path);
std::string sha256_of_file(const fs::path& path);

}  // namespace cudaprov
