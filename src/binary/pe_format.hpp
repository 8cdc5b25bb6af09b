#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cudaprov {

// The records of a Windows program or DLL, from Microsoft's PE format specification. They are
// declared here so that such a file can be read anywhere. An address in them counts from where the
// file is loaded.

constexpr std::string_view k_dos_signature = "MZ";
// Where the DOS header holds the offset of the PeHeader.
constexpr std::uint64_t k_pe_header_pointer = 0x3c;

struct PeHeader {
    static constexpr std::uint32_t k_signature = 0x4550;
    static constexpr std::uint16_t k_flag_dll = 0x2000;
    enum Machine : std::uint16_t { unknown = 0, x86 = 0x14c, x86_64 = 0x8664, aarch64 = 0xaa64 };

    std::uint32_t signature;
    Machine machine;
    std::uint16_t section_count;
    std::uint32_t time;
    std::uint32_t symbols_offset;
    std::uint32_t symbol_count;
    std::uint16_t optional_header_size;
    std::uint16_t flags;
};

// The optional header starts with one of these, which decides where its fields are.
constexpr std::uint16_t k_pe_magic_32 = 0x10b;
constexpr std::uint16_t k_pe_magic_64 = 0x20b;

struct PeDirectory {
    enum Index : std::uint8_t { exports = 0, imports = 1, resources = 2, delay_imports = 13 };

    std::uint32_t address;
    std::uint32_t size;
};

struct PeSection {
    std::array<char, 8> name;  // a longer one is cut
    std::uint32_t memory_size;
    std::uint32_t address;
    std::uint32_t file_size;
    std::uint32_t offset;
    std::array<std::uint32_t, 3> unused;
    std::uint32_t flags;
};

struct PeImportRecord {
    std::uint32_t symbols;  // 0 from some linkers, which leave only the slots
    std::uint32_t time;
    std::uint32_t forwarder;
    std::uint32_t name;
    std::uint32_t slots;
};

struct PeDelayImportRecord {
    std::uint32_t flags;
    std::uint32_t name;
    std::uint32_t handle;
    std::uint32_t slots;
    std::uint32_t symbols;
    std::array<std::uint32_t, 3> unused;
};

struct PeExportTable {
    std::array<std::uint32_t, 3> unused;
    std::uint32_t name;
    std::uint32_t first_ordinal;
    std::uint32_t function_count;
    std::uint32_t name_count;
    std::uint32_t functions;
    std::uint32_t names;
    std::uint32_t function_indices;  // one for each name
};

struct PeResourceFolder {
    std::array<std::uint32_t, 3> unused;
    std::uint16_t named_count;
    std::uint16_t numbered_count;
};

struct PeResourceEntry {
    static constexpr std::uint32_t k_version_id = 16;
    static constexpr std::uint32_t k_flag_folder = 0x80000000;

    std::uint32_t id;
    std::uint32_t offset;  // from the start of the resources
};

struct PeFixedVersion {
    static constexpr std::string_view k_signature = "\xbd\x04\xef\xfe";

    std::uint32_t signature;
    std::uint32_t format;
    std::uint16_t minor;
    std::uint16_t major;
    std::uint16_t revision;
    std::uint16_t build;
};

static_assert(sizeof(PeHeader) == 24 && sizeof(PeSection) == 40 && sizeof(PeImportRecord) == 20 &&
              sizeof(PeDelayImportRecord) == 32 && sizeof(PeExportTable) == 40 &&
              sizeof(PeResourceFolder) == 16 && sizeof(PeFixedVersion) == 16);

}  // namespace cudaprov
