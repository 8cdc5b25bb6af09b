#include "binary/library_scan.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "binary/pe.hpp"
#include "os/files.hpp"
#include "os/machine.hpp"

namespace cudaprov {
namespace {

// Calls `found` with the text around each occurrence of `mark`, and its place in that text.
template <typename Found>
void search_sections(const ByteFile& file, const std::vector<ByteRange>& sections,
                     std::string_view mark, const Found& found) {
    constexpr std::uint64_t k_block = 65536;
    constexpr std::uint64_t k_overlap = 128;
    for (const auto& section : sections) {
        for (std::uint64_t done = 0; done < section.size; done += k_block - k_overlap) {
            const auto bytes =
                file.read<char>(section.offset + done, std::min(k_block, section.size - done));
            const std::string_view text(bytes.data(), bytes.size());
            for (auto at = text.find(mark); at != std::string_view::npos;
                 at = text.find(mark, at + 1))
                found(text, at);
            if (bytes.size() < k_block) break;
        }
    }
}

// Only a whole string can be handed to dlopen; one inside a sentence is a message.
std::string soname_around(std::string_view text, std::size_t at) {
    const auto is_part = [](char c) { return is_alnum(c) || c == '_' || c == '.'; };
    std::size_t start = at;
    std::size_t end = at;
    while (start > 0 && is_part(text[start - 1])) --start;
    while (end < text.size() && is_part(text[end])) ++end;
    if (end == text.size() || text[end] != 0 || !is_digit(text[end - 1]) ||
        (start > 0 && text[start - 1] == ' '))
        return {};
    const std::string_view word = text.substr(start, end - start);
    // The bytes before a string may be another constant's.
    const std::string_view name = word.substr(std::min(word.rfind("lib"), word.size()));
    const bool is_nvidias =
        name.starts_with("libcu") || name.starts_with("libnv") || name.starts_with("libnccl");
    return is_nvidias ? std::string(name) : "";
}

// The same for a DLL's name, whose extension is at `at`.
std::string dll_name_around(std::string_view text, std::size_t at, std::size_t length) {
    const auto is_part = [](char c) { return is_alnum(c) || c == '_' || c == '.' || c == '-'; };
    std::size_t start = at;
    while (start > 0 && is_part(text[start - 1])) --start;
    const std::size_t end = at + length;
    if (end == text.size() || text[end] != 0 || start == 0 || text[start - 1] == ' ') return {};
    const std::string_view name = text.substr(start, end - start);
    const bool is_nvidias = name.starts_with("cu") || name.starts_with("nv");
    return is_nvidias && is_digit(text[at - 1]) ? std::string(name) : "";
}

// Whether it is whole.
bool add_facts(const ByteFile& bytes, LibraryScan& scan) {
    const auto facts = read_binary_facts(bytes, scan.path);
    scan.is_damaged = !facts;
    if (!facts) return false;
    scan.soname = facts->linkage.soname;
    scan.needed = facts->linkage.needed;
    std::erase(scan.needed, "");
    for (const auto& target : facts->targets) scan.code.push_back(target.name());
    return true;
}

std::optional<LibraryScan> scan_elf(const fs::path& file, LibraryScan scan) {
    constexpr std::size_t k_header = 64;
    const std::string start = try_read_file(file, k_header).value_or("");
    if (!start.starts_with("\177ELF") ||
        (start.size() == k_header && elf_arch(start) != machine_architecture()))
        return std::nullopt;
    const ByteFile bytes(file);
    if (!add_facts(bytes, scan)) return scan;
    const auto section = [&](const char* name) {
        return find_elf_sections(bytes, {name}).value_or(std::vector<ByteRange>());
    };
    search_sections(bytes, section(".dynstr"), "PyInit_",
                    [&](std::string_view, std::size_t) { scan.is_module = true; });
    search_sections(bytes, section(".rodata"), ".so.", [&](std::string_view text, std::size_t at) {
        if (const std::string name = soname_around(text, at); !name.empty())
            add_once(scan.mentions, name);
    });
    return scan;
}

std::optional<LibraryScan> scan_pe(const fs::path& file, LibraryScan scan) {
    if (try_read_file(file, k_dos_signature.size()) != k_dos_signature) return std::nullopt;
    const ByteFile bytes(file);
    const auto pe = PeFile::open(bytes);
    if (pe && pe->arch() != machine_architecture()) return std::nullopt;
    if (!add_facts(bytes, scan) || !pe) return scan;
    const auto exports = pe->exports();
    const auto entry_point = exports.lower_bound("PyInit_");
    scan.is_module = entry_point != exports.end() && entry_point->starts_with("PyInit_");
    scan.needed.clear();
    for (const auto& entry : pe->imported_libraries())
        add_once(entry.is_delayed ? scan.mentions : scan.needed, entry.library);
    constexpr std::string_view k_extension = ".dll";
    search_sections(bytes, pe->sections({".rdata"}), k_extension,
                    [&](std::string_view text, std::size_t at) {
                        const std::string name = dll_name_around(text, at, k_extension.size());
                        // The tables of imports and exports lie among the constants.
                        if (!name.empty() && !has(scan.needed, name) && !scan.answers_to(name))
                            add_once(scan.mentions, name);
                    });
    return scan;
}

}  // namespace

bool is_library_name(std::string_view path, BinaryFormat format) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    if (format == BinaryFormat::pe) {
        const std::string extension = lower(name.substr(std::min(name.rfind('.'), name.size())));
        // Old releases of TensorFlow name their DLLs as on Linux.
        return extension == ".dll" || extension == ".pyd" || extension == ".so";
    }
    return name.ends_with(".so") || (contains(name, ".so.") && is_digit(name.back()));
}

std::optional<LibraryScan> scan_library(const fs::path& file, const std::string& path,
                                        BinaryFormat format) {
    const LibraryScan scan{path, file_facts(file).value_or(FileFacts()).size};
    return format == BinaryFormat::pe ? scan_pe(file, scan) : scan_elf(file, scan);
}

std::vector<bool> loaded_with_modules(const LibraryScans& scans) {
    std::vector<bool> is_loaded(scans.size());
    std::vector<std::size_t> pending;
    const auto reach = [&](const auto& passes) {
        for (std::size_t i = 0; i < scans.size(); ++i) {
            if (is_loaded[i] || !passes(scans[i])) continue;
            is_loaded[i] = true;
            pending.push_back(i);
        }
    };
    reach([](const LibraryScan& scan) { return scan.is_module; });
    while (!pending.empty()) {
        const LibraryScan& linker = scans[pending.back()];
        pending.pop_back();
        for (const auto& name : linker.needed)
            reach([&](const LibraryScan& scan) { return scan.answers_to(name); });
    }
    return is_loaded;
}

}  // namespace cudaprov
