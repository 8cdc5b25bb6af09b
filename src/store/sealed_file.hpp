#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "base/json.hpp"
#include "os/files.hpp"

namespace cudaprov {

// A file or a symlink as it was when cudaprov took it in.
struct SealedFile {
    std::string path;  // relative
    std::uint64_t size = 0;
    std::string sha256{};
    std::string link{};    // the target, for a symlink
    std::string soname{};  // for a shared library
};

// Makes the file read-only for all, marks it so that a later write shows, and describes it.
// It is hashed unless `sha256` is given.
SealedFile seal(const fs::path& folder, const fs::path& relative, const std::string& sha256 = {});

enum class Depth : bool { quick, hash_everything };

// What is wrong with the file under `folder`: "is missing", and so on. A quick look hashes only
// a file that has been written to since it was sealed.
std::optional<std::string> find_damage(const fs::path& folder, const SealedFile& file, Depth depth);

Json to_json(const std::vector<SealedFile>& files);
std::vector<SealedFile> read_sealed_files(const Node& list);

}  // namespace cudaprov
