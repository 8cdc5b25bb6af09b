#pragma once

#include <optional>
#include <set>

#include "base/text.hpp"
#include "base/version.hpp"
#include "binary/byte_file.hpp"
#include "binary/pe_format.hpp"

namespace cudaprov {

struct PeImport {
    std::string library;      // as it is spelt there; Windows ignores case
    Strings symbols{};        // "#12" for one that is imported by its number
    bool is_delayed = false;  // loaded at the first call, and not with the file
};

struct PeVersion {
    Version file;             // "14.40.33810.0"; empty when the file has no version resource
    std::string description;  // NVIDIA's DLLs have their release here, and 6.14.11.N as `file`

    // The 11.8.89 of "NVIDIA CUDA Runtime, Version 11.8.89"; empty when it says no such thing.
    [[nodiscard]] Version described() const;
};

// A Windows program or DLL, of 32 or 64 bits. It reads only the tables that it is asked for, and a
// damaged table gives as much as can be read. It is for one thread, and `file` must outlive it.
class PeFile {
public:
    // Nothing when the file is no such file, or is cut short.
    static std::optional<PeFile> open(const ByteFile& file);

    // "x86_64", "aarch64" or "x86"; empty for anything else.
    [[nodiscard]] std::string arch() const;
    [[nodiscard]] bool is_library() const { return (m_header.flags & PeHeader::k_flag_dll) != 0; }
    // Where the sections with one of the `names` lie. Only eight letters of a name count.
    [[nodiscard]] std::vector<ByteRange> sections(const Strings& names) const;
    // Where the last section ends. An installer's payload and a signature follow.
    [[nodiscard]] std::uint64_t end() const;

    // The delayed ones come last.
    [[nodiscard]] std::vector<PeImport> imports() const;
    // The same without their symbols, which takes less time.
    [[nodiscard]] std::vector<PeImport> imported_libraries() const;
    // Each name, and each number as "#12".
    [[nodiscard]] std::set<std::string> exports() const;
    [[nodiscard]] PeVersion version() const;
    // The constant of an exported x86-64 function that starts with `mov $N, %eax`.
    [[nodiscard]] std::optional<std::uint32_t> returned_constant(const std::string& name) const;

private:
    PeFile(const ByteFile& file, const PeHeader& header) : m_file(&file), m_header(header) {}

    template <typename Record>
    [[nodiscard]] std::vector<Record> read(std::uint64_t address, std::uint64_t count) const;
    [[nodiscard]] std::string_view bytes_at(std::uint64_t address, std::size_t count) const;
    [[nodiscard]] std::string text_at(std::uint64_t address) const;
    [[nodiscard]] std::uint32_t address_of(PeDirectory::Index index) const;
    [[nodiscard]] std::optional<PeExportTable> export_table() const;
    [[nodiscard]] Strings symbols_at(std::uint64_t address, std::size_t most) const;
    [[nodiscard]] std::vector<PeImport> read_imports(std::size_t most_symbols) const;
    [[nodiscard]] std::string version_resource() const;

    const ByteFile* m_file;
    PeHeader m_header;
    bool m_is_64_bit = false;
    std::uint64_t m_base = 0;  // where it asks to be loaded
    std::vector<PeDirectory> m_directories;
    std::vector<PeSection> m_sections;
    // Names lie side by side, by the ten thousand.
    mutable std::vector<char> m_window;
    mutable std::uint64_t m_window_address = 0;
};

// Empty when `path` is no PE file, or has no version resource.
PeVersion read_pe_version(const fs::path& path);
bool is_x86_64_pe(const fs::path& path);

}  // namespace cudaprov
