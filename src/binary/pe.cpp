#include "binary/pe.hpp"

#include <cstring>

#include "os/utf16.hpp"

namespace cudaprov {
namespace {

// These bound the work that a damaged file can cause. Real files stay far below them.
constexpr std::size_t k_most_libraries = 1024;
constexpr std::size_t k_most_symbols = 131072;
constexpr std::size_t k_longest_symbol = 4096;
constexpr std::size_t k_window_size = 2 * k_longest_symbol;

template <typename Number>
std::optional<Number> number_in(std::string_view bytes) {
    Number number{};
    if (bytes.size() < sizeof(number)) return std::nullopt;
    bytes.copy(reinterpret_cast<char*>(&number), sizeof(number));
    return number;
}

// The texts of a version resource are UTF-16. Each follows its key, at a multiple of four bytes.
std::string resource_text(std::string_view resource, std::string_view key) {
    std::string wide;
    for (const char letter : key) wide += {letter, '\0'};
    wide.append(2, '\0');
    const auto at = resource.find(wide);
    if (at == std::string_view::npos) return {};
    const std::size_t start = std::min((at + wide.size() + 3) / 4 * 4, resource.size());
    std::string text = utf8_from_utf16(resource.substr(start), false);
    text = trim(text.substr(0, text.find('\0')));
    return has_control_character(text) ? "" : text;
}

}  // namespace

Version PeVersion::described() const {
    const Strings words = split(lower(description), " ,");
    const auto label = std::ranges::find(words, "version");
    if (words.end() - label < 2) return {};
    return Version::parse(*(label + 1)).value_or(Version());
}

std::optional<PeFile> PeFile::open(const ByteFile& file) {
    const auto pointer = file.read<std::uint32_t>(k_pe_header_pointer, 1);
    if (!std::ranges::equal(file.read<char>(0, 2), k_dos_signature) || pointer.empty())
        return std::nullopt;
    const auto headers = file.read<PeHeader>(pointer[0], 1);
    if (headers.empty() || headers[0].signature != PeHeader::k_signature) return std::nullopt;
    PeFile pe(file, headers[0]);

    const std::uint64_t start = std::uint64_t{pointer[0]} + sizeof(PeHeader);
    const auto bytes = file.read<char>(start, pe.m_header.optional_header_size);
    const std::string_view optional(bytes.data(), bytes.size());
    const std::uint16_t magic = number_in<std::uint16_t>(optional).value_or(0);
    pe.m_is_64_bit = magic == k_pe_magic_64;
    const std::size_t directories = pe.m_is_64_bit ? 112 : 96;
    if ((!pe.m_is_64_bit && magic != k_pe_magic_32) || optional.size() < directories)
        return std::nullopt;
    pe.m_base = pe.m_is_64_bit ? number_in<std::uint64_t>(optional.substr(24)).value_or(0)
                               : number_in<std::uint32_t>(optional.substr(28)).value_or(0);
    pe.m_directories = file.read<PeDirectory>(
        start + directories,
        std::min<std::uint64_t>(
            number_in<std::uint32_t>(optional.substr(directories - 4)).value_or(0),
            (optional.size() - directories) / sizeof(PeDirectory)));

    // Windows itself once took no more.
    constexpr std::uint16_t k_most_sections = 96;
    if (pe.m_header.section_count > k_most_sections) return std::nullopt;
    pe.m_sections =
        file.read<PeSection>(start + pe.m_header.optional_header_size, pe.m_header.section_count);
    if (pe.m_sections.size() != pe.m_header.section_count) return std::nullopt;
    if (pe.end() > 0 && file.read<char>(pe.end() - 1, 1).empty()) return std::nullopt;
    return pe;
}

std::string PeFile::arch() const {
    switch (m_header.machine) {
        case PeHeader::x86: return "x86";
        case PeHeader::x86_64: return "x86_64";
        case PeHeader::aarch64: return "aarch64";
        case PeHeader::unknown: break;
    }
    return {};
}

std::vector<ByteRange> PeFile::sections(const Strings& names) const {
    std::vector<ByteRange> found;
    for (const auto& section : m_sections) {
        const std::string name(section.name.begin(), std::ranges::find(section.name, '\0'));
        const auto is_it = [&](const std::string& wanted) {
            return wanted.substr(0, section.name.size()) == name;
        };
        if (std::ranges::any_of(names, is_it))
            found.push_back({section.offset, section.file_size, m_base + section.address});
    }
    return found;
}

std::uint64_t PeFile::end() const {
    std::uint64_t end = 0;
    for (const auto& section : m_sections) {
        if (section.file_size > 0)
            end = std::max(end, std::uint64_t{section.offset} + section.file_size);
    }
    return end;
}

// No table runs past the end of its section.
template <typename Record>
std::vector<Record> PeFile::read(std::uint64_t address, std::uint64_t count) const {
    for (const auto& section : m_sections) {
        const std::uint64_t within = address - section.address;
        if (address == 0 || address < section.address || within >= section.file_size) continue;
        return m_file->read<Record>(section.offset + within,
                                    std::min(count, (section.file_size - within) / sizeof(Record)));
    }
    return {};
}

std::string_view PeFile::bytes_at(std::uint64_t address, std::size_t count) const {
    const bool is_at_hand =
        address >= m_window_address && address - m_window_address < m_window.size() &&
        (address - m_window_address + count <= m_window.size() || m_window.size() < k_window_size);
    if (!is_at_hand) {
        m_window = read<char>(address, k_window_size);
        m_window_address = address;
    }
    return std::string_view(m_window.data(), m_window.size())
        .substr(address - m_window_address, count);
}

std::string PeFile::text_at(std::uint64_t address) const {
    std::string_view text = bytes_at(address, k_longest_symbol);
    text = text.substr(0, text.find('\0'));
    return has_control_character(text) ? "" : std::string(text);
}

std::uint32_t PeFile::address_of(PeDirectory::Index index) const {
    return index < m_directories.size() ? m_directories[index].address : 0;
}

Strings PeFile::symbols_at(std::uint64_t address, std::size_t most) const {
    const std::size_t width = m_is_64_bit ? 8 : 4;
    std::vector<std::uint64_t> entries;
    for (; entries.size() < most; address += width) {
        const std::string_view bytes = bytes_at(address, width);
        const std::uint64_t entry = m_is_64_bit ? number_in<std::uint64_t>(bytes).value_or(0)
                                                : number_in<std::uint32_t>(bytes).value_or(0);
        if (entry == 0) break;
        entries.push_back(entry);
    }
    Strings symbols;
    for (const std::uint64_t entry : entries) {
        const bool is_number = entry >> (8 * width - 1) != 0;
        // Two bytes before each name hint at its place among the exports.
        symbols.push_back(is_number ? fmt::format("#{}", entry & 0xffffU) : text_at(entry + 2));
    }
    return symbols;
}

std::vector<PeImport> PeFile::read_imports(std::size_t most_symbols) const {
    std::vector<PeImport> found;
    const auto add = [&](std::uint32_t name, std::uint32_t symbols, bool is_delayed) {
        PeImport entry{text_at(name), symbols_at(symbols, most_symbols), is_delayed};
        most_symbols -= entry.symbols.size();
        std::erase(entry.symbols, "");
        if (!entry.library.empty()) found.push_back(std::move(entry));
    };
    for (const auto& record :
         read<PeImportRecord>(address_of(PeDirectory::imports), k_most_libraries)) {
        if (record.name == 0) break;
        add(record.name, record.symbols == 0 ? record.slots : record.symbols, false);
    }
    for (const auto& record :
         read<PeDelayImportRecord>(address_of(PeDirectory::delay_imports), k_most_libraries)) {
        if (record.name == 0) break;
        add(record.name, record.symbols, true);
    }
    return found;
}

std::vector<PeImport> PeFile::imports() const { return read_imports(k_most_symbols); }

std::vector<PeImport> PeFile::imported_libraries() const { return read_imports(0); }

std::optional<PeExportTable> PeFile::export_table() const {
    const auto tables = read<PeExportTable>(address_of(PeDirectory::exports), 1);
    return tables.empty() ? std::nullopt : std::optional(tables[0]);
}

std::set<std::string> PeFile::exports() const {
    std::set<std::string> found;
    const auto table = export_table();
    if (!table) return found;
    for (const std::uint32_t name : read<std::uint32_t>(table->names, table->name_count))
        found.insert(text_at(name));
    found.erase("");
    std::uint64_t ordinal = table->first_ordinal;
    for (const std::uint32_t function :
         read<std::uint32_t>(table->functions, table->function_count)) {
        if (function != 0) found.insert(fmt::format("#{}", ordinal));
        ++ordinal;
    }
    return found;
}

std::optional<std::uint32_t> PeFile::returned_constant(const std::string& name) const {
    const auto table = export_table();
    if (!table || m_header.machine != PeHeader::x86_64) return std::nullopt;
    const auto names = read<std::uint32_t>(table->names, table->name_count);
    const auto named =
        std::ranges::find_if(names, [&](std::uint32_t at) { return text_at(at) == name; });
    if (named == names.end()) return std::nullopt;
    const auto place = static_cast<std::uint64_t>(named - names.begin());
    const auto index = read<std::uint16_t>(table->function_indices + 2 * place, 1);
    if (index.empty()) return std::nullopt;
    const auto function = read<std::uint32_t>(table->functions + 4 * std::uint64_t{index[0]}, 1);
    if (function.empty()) return std::nullopt;
    constexpr std::uint32_t k_instruction = 5;
    std::string_view code = bytes_at(function[0], k_instruction);
    // An incremental link exports a jump to each function. Its distance wraps around.
    if (code.starts_with('\xe9')) {
        const std::uint32_t distance = number_in<std::uint32_t>(code.substr(1)).value_or(0);
        const std::uint32_t target = function[0] + k_instruction + distance;
        code = bytes_at(target, k_instruction);
    }
    return code.starts_with('\xb8') ? number_in<std::uint32_t>(code.substr(1)) : std::nullopt;
}

// Resources are sorted into folders by type, then by name, then by language.
std::string PeFile::version_resource() const {
    const std::uint64_t top = address_of(PeDirectory::resources);
    std::uint64_t at = top;
    for (int level = 0; level < 3; ++level) {
        const auto folders = read<PeResourceFolder>(at, 1);
        if (folders.empty()) return {};
        const auto entries = read<PeResourceEntry>(
            at + sizeof(PeResourceFolder),
            std::uint64_t{folders[0].named_count} + folders[0].numbered_count);
        const auto entry = level > 0 ? entries.begin()
                                     : std::ranges::find(entries, PeResourceEntry::k_version_id,
                                                         &PeResourceEntry::id);
        if (entry == entries.end()) return {};
        at = top + (entry->offset & ~PeResourceEntry::k_flag_folder);
    }
    const auto places = read<PeDirectory>(at, 1);
    if (places.empty()) return {};
    const auto bytes = read<char>(places[0].address, places[0].size);
    return {bytes.begin(), bytes.end()};
}

PeVersion PeFile::version() const {
    const std::string resource = version_resource();
    const auto at = resource.find(PeFixedVersion::k_signature);
    const auto fixed = at == std::string::npos
                           ? std::nullopt
                           : number_in<PeFixedVersion>(std::string_view(resource).substr(at));
    if (!fixed) return {};
    return {Version(fmt::format("{}.{}.{}.{}", fixed->major, fixed->minor, fixed->build,
                                fixed->revision)),
            resource_text(resource, "FileDescription")};
}

PeVersion read_pe_version(const fs::path& path) {
    const ByteFile file(path);
    const auto pe = PeFile::open(file);
    return pe ? pe->version() : PeVersion();
}

bool is_x86_64_pe(const fs::path& path) {
    const ByteFile file(path);
    const auto pe = PeFile::open(file);
    return pe && pe->arch() == "x86_64";
}

}  // namespace cudaprov
