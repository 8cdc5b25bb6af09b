#pragma once

#include "binary/elf.hpp"
#include "binary/fatbin.hpp"

namespace cudaprov {

enum class BinaryFormat : std::uint8_t { elf, pe };

// What the headers of one library or program say.
struct BinaryFacts {
    std::string path;  // within the folder or wheel
    // A DLL's soname is its file's name, and it needs what it imports, delayed or not.
    ElfLinkage linkage;
    std::set<GpuTarget> targets;
    // A second body of kernels, outside the sections for GPU code, that every GPU needs too.
    std::set<GpuTarget> embedded{};
    BinaryFormat format = BinaryFormat::elf;
};

// Nothing when the file is cut short, or is no 64-bit ELF or PE file. `name` becomes its path.
std::optional<BinaryFacts> read_binary_facts(const ByteFile& file, const std::string& name);

struct Survey {
    std::vector<BinaryFacts> files;
    Strings damaged;  // binaries that are cut short or unreadable
};

// Every 64-bit ELF or PE file at `path`: a library or program, a wheel, or a folder of them.
// Nothing is run. A wheel's members are compressed, so each passes through a file in
// `temporary_folder`. Throws InputError when `path` is none of those.
Survey survey_binaries(const fs::path& path, const fs::path& temporary_folder);

}  // namespace cudaprov
