#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cudaprov {

// The records of a 64-bit little-endian ELF file, from the System V ABI. They are declared here
// because only Linux has <elf.h>, and a wheel for Linux can be inspected anywhere.

constexpr std::string_view k_elf_signature = "\177ELF";

struct ElfHeader {
    enum Machine : std::uint16_t { none = 0, x86_64 = 62, aarch64 = 183 };

    std::array<char, 4> signature;
    std::uint8_t word_size;   // 2 for 64 bits
    std::uint8_t byte_order;  // 1 for little-endian
    std::array<std::uint8_t, 10> abi;
    std::uint16_t type;
    Machine machine;
    std::uint32_t version;
    std::uint64_t entry_point;
    std::uint64_t segments_offset;
    std::uint64_t sections_offset;
    std::uint32_t flags;
    std::uint16_t header_size;
    std::uint16_t segment_size;
    std::uint16_t segment_count;
    std::uint16_t section_size;
    std::uint16_t section_count;
    std::uint16_t section_names_index;
};

struct ElfSegment {
    enum Type : std::uint32_t { loadable = 1, dynamic = 2 };

    Type type;
    std::uint32_t flags;
    std::uint64_t offset;
    std::uint64_t address;
    std::uint64_t physical_address;
    std::uint64_t file_size;
    std::uint64_t memory_size;
    std::uint64_t alignment;
};

struct ElfSection {
    enum Type : std::uint32_t { no_bits = 8 };

    std::uint32_t name;
    Type type;
    std::uint64_t flags;
    std::uint64_t address;
    std::uint64_t offset;
    std::uint64_t size;
    std::uint32_t link;
    std::uint32_t info;
    std::uint64_t alignment;
    std::uint64_t entry_size;
};

struct ElfDynamicEntry {
    enum Tag : std::int64_t {
        end = 0,
        needed = 1,
        strings = 5,
        soname = 14,
        rpath = 15,
        runpath = 29
    };

    Tag tag;
    std::uint64_t value;
};

struct ElfSymbol {
    std::uint32_t name;
    std::uint8_t info;
    std::uint8_t visibility;
    std::uint16_t section;  // 0 when the symbol is undefined
    std::uint64_t address;
    std::uint64_t size;
};

static_assert(sizeof(ElfHeader) == 64 && sizeof(ElfSegment) == 56 && sizeof(ElfSection) == 64 &&
              sizeof(ElfDynamicEntry) == 16 && sizeof(ElfSymbol) == 24);

}  // namespace cudaprov
