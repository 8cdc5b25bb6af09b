#include "binary/seven_zip.hpp"

#include <lzma.h>

#include "binary/pe.hpp"

namespace cudaprov {
namespace {

struct SevenZipStart {
    std::array<char, 6> signature;
    std::uint16_t version;
    std::uint32_t checksum;  // of the three fields that follow
    std::array<std::uint8_t, 20> checked;
};

// The checked fields start with the offset and the size of the table of contents, which ends the
// archive. The extractor's own code has the signature too, but no checksum after it.
std::optional<ByteRange> seven_zip_at(const ByteFile& file, std::uint64_t at) {
    const auto starts = file.read<SevenZipStart>(at, 1);
    if (starts.empty() ||
        lzma_crc32(starts[0].checked.data(), starts[0].checked.size(), 0) != starts[0].checksum)
        return std::nullopt;
    const auto table = file.read<std::uint64_t>(at + offsetof(SevenZipStart, checked), 2);
    constexpr std::uint64_t k_largest = std::uint64_t{1} << 48;
    if (table.size() != 2 || table[0] > k_largest || table[1] > k_largest) return std::nullopt;
    return ByteRange{at, sizeof(SevenZipStart) + table[0] + table[1]};
}

std::optional<ByteRange> first_seven_zip(const ByteFile& file, std::uint64_t at,
                                         std::uint64_t end) {
    constexpr std::uint64_t k_block = 65536;
    for (; at < end; at += k_block - k_seven_zip_signature.size() + 1) {
        const auto bytes = file.read<char>(at, k_block);
        const std::string_view block(bytes.data(), bytes.size());
        for (auto found = block.find(k_seven_zip_signature); found != std::string_view::npos;
             found = block.find(k_seven_zip_signature, found + 1)) {
            if (const auto archive = seven_zip_at(file, at + found)) return archive;
        }
        if (bytes.size() < k_block) break;
    }
    return std::nullopt;
}

}  // namespace

std::optional<ByteRange> find_seven_zip(const ByteFile& file) {
    // The payload follows the program, which may have a small archive of its own as a resource.
    const auto program = PeFile::open(file);
    const std::uint64_t end = program ? program->end() : 0;
    const auto payload = first_seven_zip(file, end, UINT64_MAX);
    return payload ? payload : first_seven_zip(file, 0, end);
}

}  // namespace cudaprov
