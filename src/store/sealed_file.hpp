#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "base/json.hpp"
#include "os/files.hpp"

namespace cudaprov {

// Every sealed file has this time, 2020-01-01, until something writes to it.
constexpr std::int64_t k_sealed_time = 1577836800;
// A larger file takes the digest that its package lists for it, and is not hashed.
constexpr std::uint64_t k_largest_always_hashed = 256 << 10;

// A file or a symlink as it was when cudaprov took it in.
struct SealedFile {
    std::string path;  // relative
    std::uint64_t size = 0;
    std::string sha256{};
    std::string link{};          // the target, for a symlink
    std::string soname{};        // for a shared library
    bool is_listed = false;      // its digest is the publisher's word
    bool is_executable = false;  // known only for a wheel's files
};

// Makes the file read-only on Linux, marks it so that a later write shows, and describes it.
// It is hashed unless `sha256` is given.
SealedFile seal(const fs::path& folder, const fs::path& relative, const std::string& sha256 = {});

enum class Depth : bool { quick, hash_everything };

struct Damage {
    std::string problem;  // "is missing", and so on
    // It lacks the digest that its publisher lists, and nothing has written to it.
    bool is_doubtful = false;
};

// What is wrong with the file under `folder`. A quick look hashes only a file that has been written
// to since it was sealed. The file's digest may be just the start of one.
std::optional<Damage> find_damage(const fs::path& folder, const SealedFile& file, Depth depth);
// The same for each of them, on several cores if they are many.
std::vector<std::optional<Damage>> find_damage(const fs::path& folder,
                                               const std::vector<SealedFile>& files, Depth depth);

Json to_json(const std::vector<SealedFile>& files);
std::vector<SealedFile> read_sealed_files(const Node& list);

}  // namespace cudaprov
