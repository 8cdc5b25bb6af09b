#include "binary/library_scan.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "binary/survey.hpp"
#include "os/files.hpp"
#include "os/machine.hpp"

namespace cudaprov {
namespace {

// Calls `found` with the text around each occurrence of `mark`, and its place in that text.
template <typename Found>
void search_sections(const ByteFile& file, const Strings& sections, std::string_view mark,
                     const Found& found) {
    constexpr std::uint64_t k_block = 65536;
    constexpr std::uint64_t k_overlap = 128;
    for (const auto& section :
         find_elf_sections(file, sections).value_or(std::vector<ByteRange>())) {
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

}  // namespace

bool is_library_name(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.ends_with(".so") || (contains(name, ".so.") && is_digit(name.back()));
}

std::optional<LibraryScan> scan_library(const fs::path& file, const std::string& path) {
    constexpr std::size_t k_header = 64;
    const std::string start = try_read_file(file, k_header).value_or("");
    if (!start.starts_with("\177ELF") ||
        (start.size() == k_header && elf_arch(start) != machine_architecture()))
        return std::nullopt;
    LibraryScan scan{path, file_facts(file).value_or(FileFacts()).size};
    const ByteFile bytes(file);
    const auto facts = read_binary_facts(bytes, path);
    scan.is_damaged = !facts;
    if (!facts) return scan;
    scan.soname = facts->linkage.soname;
    scan.needed = facts->linkage.needed;
    std::erase(scan.needed, "");
    for (const auto& target : facts->targets) scan.code.push_back(target.name());
    search_sections(bytes, {".dynstr"}, "PyInit_",
                    [&](std::string_view, std::size_t) { scan.is_module = true; });
    search_sections(bytes, {".rodata"}, ".so.", [&](std::string_view text, std::size_t at) {
        if (const std::string name = soname_around(text, at); !name.empty())
            add_once(scan.mentions, name);
    });
    return scan;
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
