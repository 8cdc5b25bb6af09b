#include "binary/fatbin.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>

#include "base/parallel.hpp"
#include "base/text.hpp"

namespace cudaprov {
namespace {

// NVIDIA does not publish these layouts; the tests hold them to what the real tools write.
struct ContainerHeader {
    std::uint32_t magic;
    std::uint16_t version;
    std::uint16_t header_size;
    std::uint64_t entries_size;
};

struct EntryHeader {
    std::uint16_t kind;
    std::uint16_t version;
    std::uint32_t header_size;
    std::uint64_t payload_size;
    std::uint32_t compressed_size;
    std::uint32_t options_offset;
    std::uint32_t code_version;
    std::uint32_t architecture;
    std::uint32_t name_offset;
    std::uint32_t name_size;
    std::uint64_t flags;
    std::uint64_t reserved;
    std::uint64_t unpacked_size;  // 0 unless the payload is compressed
};

struct DirectoryEntry {
    std::uint32_t magic;
    std::uint32_t version;
    std::uint64_t address;  // of a container
    std::uint64_t unused;
};

constexpr std::uint32_t k_magic = 0xba55ed50;
constexpr std::uint16_t k_kind_ptx = 1;
constexpr std::uint16_t k_kind_cubin = 2;
// Machine code in the form that recent toolkits write for Blackwell.
constexpr std::uint16_t k_kind_mercury = 16;
constexpr std::uint64_t k_flag_one_capability = 0x100000;
constexpr std::uint64_t k_flag_one_family = 0x200000;

// nvcc gives a source file with no kernel an empty module, for its default target. Counting those
// would say that a library with no GPU code has none for any later GPU.
bool is_empty_module(const ByteFile& file, const EntryHeader& entry, std::uint64_t payload) {
    const bool is_ptx = entry.kind == k_kind_ptx;
    // Just above the largest empty module seen.
    const std::uint64_t limit = is_ptx ? 200 : 2300;
    if (std::max(entry.unpacked_size, entry.payload_size) >= limit) return false;
    // LZ4 leaves these names readable; under zstd the size alone decides.
    const auto bytes = file.read<char>(payload, entry.payload_size);
    return !contains({bytes.data(), bytes.size()}, is_ptx ? ".entry" : ".text.");
}

// Some compilers leave the suffix out of the header, and the driver goes by the text. Under LZ4 the
// first mention of a word is literal.
char suffix_in_ptx(const ByteFile& file, const EntryHeader& entry, std::uint64_t payload) {
    constexpr std::uint64_t k_preamble = 512;
    const auto bytes = file.read<char>(payload, std::min(entry.payload_size, k_preamble));
    const std::string target = fmt::format(".target sm_{}", entry.architecture);
    for (const char suffix : {'a', 'f'}) {
        for (const char next : {'\n', ','}) {
            if (contains({bytes.data(), bytes.size()}, target + suffix + next)) return suffix;
        }
    }
    return 0;
}

void read_entries(const ByteFile& file, std::uint64_t at, std::uint64_t end,
                  std::set<GpuTarget>& targets) {
    while (end - at >= sizeof(EntryHeader)) {
        const auto headers = file.read<EntryHeader>(at, 1);
        if (headers.empty()) return;
        const EntryHeader& entry = headers[0];
        if (entry.header_size < sizeof(EntryHeader) || entry.header_size > end - at ||
            entry.payload_size > end - at - entry.header_size) {
            return;
        }
        const bool is_code =
            entry.kind == k_kind_ptx || entry.kind == k_kind_cubin || entry.kind == k_kind_mercury;
        if (is_code && entry.architecture >= 10 && entry.architecture < 1000) {
            GpuTarget target{entry.kind == k_kind_ptx, static_cast<int>(entry.architecture)};
            if ((entry.flags & k_flag_one_family) != 0) target.suffix = 'f';
            if ((entry.flags & k_flag_one_capability) != 0) target.suffix = 'a';
            if (target.is_ptx && target.suffix == 0)
                target.suffix = suffix_in_ptx(file, entry, at + entry.header_size);
            if (!targets.contains(target) &&
                !is_empty_module(file, entry, at + entry.header_size)) {
                targets.insert(target);
            }
        }
        at += entry.header_size + entry.payload_size;
    }
}

// The linker may leave padding between containers, which are aligned to 8 bytes.
std::optional<std::uint64_t> next_container(const ByteFile& file, std::uint64_t at,
                                            std::uint64_t end) {
    for (std::uint64_t count = 8; at < end; count = 4096) {
        const auto words = file.read<std::uint64_t>(at, std::min(count, (end - at) / 8));
        if (words.empty()) break;
        const auto found = std::ranges::find_if(
            words, [](std::uint64_t word) { return static_cast<std::uint32_t>(word) == k_magic; });
        at += 8 * static_cast<std::uint64_t>(found - words.begin());
        if (found != words.end()) return at;
    }
    return std::nullopt;
}

// Adds its targets and gives its size; nothing when the bytes at `at` are no container.
std::optional<std::uint64_t> read_container(const ByteFile& file, std::uint64_t at,
                                            std::uint64_t end, std::set<GpuTarget>& targets) {
    const auto headers = file.read<ContainerHeader>(at, 1);
    if (headers.empty()) return std::nullopt;
    const ContainerHeader& container = headers[0];
    if (container.header_size < sizeof(ContainerHeader) || container.header_size > end - at ||
        container.entries_size > end - at - container.header_size)
        return std::nullopt;
    const std::uint64_t size = container.header_size + container.entries_size;
    read_entries(file, at + container.header_size, at + size, targets);
    return size;
}

// Among other data a container can start at any byte, so more than its magic must match.
std::optional<std::uint64_t> next_loose_container(const ByteFile& file, std::uint64_t at,
                                                  std::uint64_t end) {
    constexpr ContainerHeader k_start{k_magic, 1, sizeof(ContainerHeader), 0};
    constexpr std::size_t k_length = offsetof(ContainerHeader, entries_size);
    const std::string_view start(reinterpret_cast<const char*>(&k_start), k_length);
    // The next one is often close by.
    for (std::uint64_t count = 256; at < end; count = 65536) {
        const auto bytes = file.read<char>(at, std::min(count, end - at));
        if (bytes.size() < k_length) break;
        const auto found = std::string_view(bytes.data(), bytes.size()).find(start);
        if (found != std::string_view::npos) return at + found;
        at += bytes.size() - k_length + 1;
    }
    return std::nullopt;
}

std::uint64_t end_of(const ByteRange& section) {
    return section.offset + std::min(section.size, UINT64_MAX - section.offset);
}

std::set<GpuTarget> read_containers(const ByteFile& file, std::uint64_t start, std::uint64_t end) {
    std::set<GpuTarget> targets;
    for (auto at = next_container(file, start, end); at;) {
        const std::uint64_t size = read_container(file, *at, end, targets).value_or(8);
        at = next_container(file, *at + (size + 7) / 8 * 8, end);
    }
    return targets;
}

// Offsets, in order, that cut the section into parts with like numbers of containers.
std::vector<std::uint64_t> cutting_points(const ByteFile& file, const ByteRange& section,
                                          const std::vector<ByteRange>& directories) {
    constexpr std::size_t k_most_parts = 24;
    constexpr std::size_t k_smallest_part = 8;
    std::vector<std::uint64_t> starts;
    for (const auto& directory : directories) {
        for (const auto& entry :
             file.read<DirectoryEntry>(directory.offset, directory.size / sizeof(DirectoryEntry))) {
            // Some linkers leave the address for the loader to fill in.
            const std::uint64_t within = entry.address - section.address;
            if (entry.address > section.address && within < section.size &&
                within < UINT64_MAX - section.offset)
                starts.push_back(section.offset + within);
        }
    }
    std::ranges::sort(starts);
    std::vector<std::uint64_t> cuts;
    const std::size_t step = std::max(starts.size() / k_most_parts + 1, k_smallest_part);
    for (std::size_t i = step; i < starts.size(); i += step) {
        if (file.read<std::uint32_t>(starts[i], 1) == std::vector{k_magic})
            cuts.push_back(starts[i]);
    }
    return cuts;
}

}  // namespace

std::string GpuTarget::name() const {
    return fmt::format("{}_{}{}", is_ptx ? "compute" : "sm", number,
                       suffix == 0 ? "" : std::string(1, suffix));
}

std::optional<GpuTarget> GpuTarget::parse(std::string_view name) {
    GpuTarget target{name.starts_with("compute_")};
    const std::string_view digits = name.substr(name.find('_') + 1);
    std::from_chars(digits.data(), digits.data() + digits.size(), target.number);
    if (name.ends_with('a') || name.ends_with('f')) target.suffix = name.back();
    return target.number > 0 && target.name() == name ? std::optional(target) : std::nullopt;
}

bool GpuTarget::runs_on(const Version& gpu) const {
    const Version own = capability();
    if (suffix == 'a') return own == gpu;
    return own <= gpu && (own.major() == gpu.major() || (is_ptx && suffix == 0));
}

std::set<GpuTarget> read_fatbin_targets(const ByteFile& file, const ByteRange& section,
                                        const std::vector<ByteRange>& directories) {
    std::vector<std::uint64_t> cuts = cutting_points(file, section, directories);
    cuts.insert(cuts.begin(), section.offset);
    cuts.push_back(end_of(section));
    std::vector<std::future<std::set<GpuTarget>>> parts;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        // In a thread of its own, or here if none can be started.
        parts.push_back(
            in_background([&, i] { return read_containers(file, cuts[i - 1], cuts[i]); },
                          std::launch::async | std::launch::deferred));
    }
    std::set<GpuTarget> targets;
    for (auto& part : parts) targets.merge(part.get());
    return targets;
}

LooseTargets find_loose_targets(const ByteFile& file, const std::vector<ByteRange>& sections) {
    LooseTargets found;
    for (const auto& section : sections) {
        const std::uint64_t end = end_of(section);
        for (auto at = next_loose_container(file, section.offset, end); at;) {
            std::set<GpuTarget> targets;
            const std::uint64_t size = read_container(file, *at, end, targets).value_or(1);
            const auto differs = [&](const GpuTarget& target) {
                return target.number != targets.begin()->number;
            };
            if (std::ranges::any_of(targets, differs))
                found.portable.insert(targets.begin(), targets.end());
            found.all.merge(targets);
            at = next_loose_container(file, *at + size, end);
        }
    }
    return found;
}

}  // namespace cudaprov
