#pragma once

#include <bzlib.h>

#include <cstdint>
#include <memory>
#include <string>

namespace cudaprov {

constexpr std::uint64_t k_bzip2_block_magic = 0x314159265359;
constexpr std::uint64_t k_bzip2_end_magic = 0x177245385090;

// A part of a bzip2 stream, whose blocks do not start on byte boundaries.
struct BitSpan {
    std::string bytes;
    std::size_t begin = 0;  // in bits
    std::size_t end = 0;

    // Reads at most 48 bits. Those past the last byte are zeros.
    [[nodiscard]] std::uint64_t bits_at(std::size_t position, unsigned count) const;
    // The checksum that follows the magic number at the start.
    [[nodiscard]] std::uint32_t checksum() const;
};

// One block, decoded by libbz2. A block of long runs can expand to 45 MB, so it is read in pieces.
class Bzip2Block {
public:
    // Decodes the first piece. Null when that shows that `span` is not one valid block.
    static std::unique_ptr<Bzip2Block> open(const BitSpan& span);

    explicit Bzip2Block(const BitSpan& span);
    Bzip2Block(const Bzip2Block&) = delete;
    Bzip2Block& operator=(const Bzip2Block&) = delete;
    ~Bzip2Block();

    // The next piece, which is valid until the next call; empty at the end. Throws Error
    // `bad-archive`.
    std::string_view read();

private:
    bool decode_piece();

    std::string m_input;
    bz_stream m_stream{};
    std::unique_ptr<char[]> m_output;
    std::string_view m_unread;
    bool m_ended = false;
};

}  // namespace cudaprov
