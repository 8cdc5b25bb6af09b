#include "binary/survey.hpp"

#include <cstring>

#include "base/error.hpp"
#include "binary/archive.hpp"
#include "binary/pe.hpp"
#include "os/file_access.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_elf_magic("\177ELF\2", 5);
constexpr std::string_view k_zip_magic = "PK\3\4";

int oldest_of(const std::set<GpuTarget>& targets) {
    return std::ranges::min(targets, {}, &GpuTarget::number).number;
}

void add_loose_code(const ByteFile& file, const std::vector<ByteRange>& sections,
                    BinaryFacts& facts) {
    LooseTargets loose = find_loose_targets(file, sections);
    if (facts.targets.empty()) {
        facts.targets = std::move(loose.all);
    } else if (!loose.portable.empty() && oldest_of(loose.portable) <= oldest_of(facts.targets)) {
        // Kernels that start at a later GPU than the rest are extras, which older ones do without.
        facts.embedded = std::move(loose.portable);
    }
}

BinaryFacts read_pe_facts(const ByteFile& file, const PeFile& pe, const std::string& name) {
    BinaryFacts facts{name, {}, {}, {}, BinaryFormat::pe};
    if (pe.is_library()) facts.linkage.soname = name.substr(name.find_last_of("/\\") + 1);
    for (const auto& entry : pe.imported_libraries()) add_once(facts.linkage.needed, entry.library);
    for (const auto& section : pe.sections({".nv_fatbin", "__nv_relfatbin"}))
        facts.targets.merge(read_fatbin_targets(file, section, pe.sections({".nvFatBinSegment"})));
    add_loose_code(file, pe.sections({".rdata", ".data"}), facts);
    return facts;
}

// Two letters are too little to go by. The header that they lead to is near the file's start.
bool starts_like_pe(std::string_view start) {
    if (!start.starts_with(k_dos_signature) || start.size() < k_pe_header_pointer + 4) return false;
    std::uint32_t offset = 0;
    std::memcpy(&offset, &start[k_pe_header_pointer], sizeof(offset));
    PeHeader header{};
    if (offset > start.size() || start.size() - offset < sizeof(header)) return false;
    std::memcpy(&header, &start[offset], sizeof(header));
    return header.signature == PeHeader::k_signature && header.machine != PeHeader::x86;
}

bool starts_like_binary(std::string_view start) {
    return start.starts_with(k_elf_magic) || starts_like_pe(start);
}

void add_binary(const fs::path& path, const std::string& name, Survey& survey) {
    if (auto facts = read_binary_facts(ByteFile(path), name)) {
        survey.files.push_back(std::move(*facts));
    } else {
        survey.damaged.push_back(name);
    }
}

void add_wheel(const fs::path& wheel, const fs::path& temporary_folder,
               const std::string& name_prefix, Survey& survey) try {
    walk_archive(wheel, [&](const ArchiveMember& member) {
        if (member.type != ArchiveMember::Type::file) return true;
        if (const std::string_view start = member.content(); starts_like_binary(start)) {
            add_binary(NamelessFile(temporary_folder, start, member.content).path(),
                       name_prefix + member.path, survey);
        }
        return true;
    });
} catch (const Error& error) {
    if (error.id() != "bad-archive") throw;
    throw InputError(error.id(), Position{wheel.string()}, error.what(), error.fix());
}

std::string first_bytes(const fs::path& path) {
    constexpr std::size_t k_headers = 4096;
    return try_read_file(path, k_headers).value_or("");
}

void add_folder(const fs::path& folder, const fs::path& temporary_folder, Survey& survey) {
    // A link inside the folder is another name for a file that is listed anyway.
    std::set<fs::path> seen;
    for (const auto& item :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        if (!is_file(item.path())) continue;
        const std::string name = item.path().lexically_relative(folder).generic_string();
        const std::string start = first_bytes(item.path());
        if (starts_like_binary(start)) {
            const fs::path real = real_path(item.path());
            const bool is_alias = item.is_symlink() && is_within(real, folder);
            if (!is_alias && seen.insert(real).second) add_binary(real, name, survey);
        } else if (start.starts_with(k_zip_magic) && item.path().extension() == ".whl") {
            add_wheel(item.path(), temporary_folder, name + "/", survey);
        }
    }
}

}  // namespace

std::optional<BinaryFacts> read_binary_facts(const ByteFile& file, const std::string& name) {
    if (const auto pe = PeFile::open(file))
        return pe->arch() == "x86" ? std::nullopt : std::optional(read_pe_facts(file, *pe, name));
    const auto linkage = read_elf_linkage(file);
    const auto sections = find_elf_sections(file, {".nv_fatbin", "__nv_relfatbin"});
    if (!linkage || !sections) return std::nullopt;
    BinaryFacts facts{name, *linkage, {}};
    const auto directories =
        find_elf_sections(file, {".nvFatBinSegment"}).value_or(std::vector<ByteRange>());
    for (const auto& section : *sections)
        facts.targets.merge(read_fatbin_targets(file, section, directories));
    const auto data = find_elf_sections(file, {".rodata", ".data"});
    add_loose_code(file, data.value_or(std::vector<ByteRange>()), facts);
    return facts;
}

Survey survey_binaries(const fs::path& path, const fs::path& temporary_folder) {
    Survey survey;
    const Position at{path.string()};
    if (const std::error_code error = read_access_error(path)) {
        throw InputError(
            error == std::errc::no_such_file_or_directory ? "file-missing" : "file-unreadable", at,
            error.message(), "Check the path and its permissions.");
    }
    const std::string start = is_file(path) ? first_bytes(path) : "";
    if (is_folder(path)) {
        add_folder(real_path(path), temporary_folder, survey);
    } else if (start.starts_with(k_zip_magic)) {
        add_wheel(path, temporary_folder, "", survey);
    } else if (starts_like_binary(start)) {
        add_binary(path, path.filename().string(), survey);
        if (survey.files.empty())
            throw InputError("bad-binary", at, "this file is cut short or damaged",
                             "Fetch it again.");
    } else {
        throw InputError("bad-binary", at,
                         "this is not a 64-bit ELF or PE file, a wheel or a folder",
                         "Name a shared library, a program, a .whl, or a folder that holds them. "
                         "Unpack any other archive first.");
    }
    std::ranges::sort(survey.files, {}, &BinaryFacts::path);
    return survey;
}

}  // namespace cudaprov
