#include "binary/bzip2_block.hpp"

#include <new>
#include <utility>

#include "base/error.hpp"

namespace cudaprov {
namespace {

// Nearly every block of a real library fits, and so is decoded wholly on its own thread.
constexpr unsigned k_piece_size = 4 << 20;

// libbz2 can only start at the beginning of a stream, so the block becomes a stream of its own.
std::string as_whole_stream(const BitSpan& block) {
    std::string stream = "BZh9";
    std::uint64_t pending = 0;
    unsigned pending_bits = 0;
    const auto put = [&](std::uint64_t bits, unsigned count) {
        pending = pending << count | bits;
        for (pending_bits += count; pending_bits >= 8; pending_bits -= 8)
            stream += static_cast<char>(pending >> (pending_bits - 8));
    };
    for (std::size_t at = block.begin; at < block.end; at += 48) {
        const auto count = static_cast<unsigned>(std::min<std::size_t>(48, block.end - at));
        put(block.bits_at(at, count), count);
    }
    put(k_bzip2_end_magic, 48);
    // The checksum of a stream with one block is that block's.
    put(block.checksum(), 32);
    put(0, 7);
    return stream;
}

}  // namespace

std::uint64_t BitSpan::bits_at(std::size_t position, unsigned count) const {
    std::uint64_t word = 0;
    for (std::size_t at = position / 8; at < position / 8 + 8; ++at)
        word = word << 8 | (at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U);
    return word << position % 8 >> (64 - count);
}

std::uint32_t BitSpan::checksum() const {
    return static_cast<std::uint32_t>(bits_at(begin + 48, 32));
}

std::unique_ptr<Bzip2Block> Bzip2Block::open(const BitSpan& span) {
    if (span.bits_at(span.begin, 48) != k_bzip2_block_magic) return nullptr;
    auto block = std::make_unique<Bzip2Block>(span);
    return block->decode_piece() ? std::move(block) : nullptr;
}

Bzip2Block::Bzip2Block(const BitSpan& span)
    : m_input(as_whole_stream(span)), m_output(new char[k_piece_size]) {
    if (BZ2_bzDecompressInit(&m_stream, 0, 0) != BZ_OK) throw std::bad_alloc();
    m_stream.next_in = m_input.data();
    m_stream.avail_in = static_cast<unsigned>(m_input.size());
}

Bzip2Block::~Bzip2Block() {
    if (!m_ended) BZ2_bzDecompressEnd(&m_stream);
}

std::string_view Bzip2Block::read() {
    if (m_unread.empty() && !m_ended && !decode_piece())
        throw Error("bad-archive", "its bzip2 data is damaged");
    return std::exchange(m_unread, {});
}

bool Bzip2Block::decode_piece() {
    m_stream.next_out = m_output.get();
    m_stream.avail_out = k_piece_size;
    const int status = BZ2_bzDecompress(&m_stream);
    if (status == BZ_MEM_ERROR) throw std::bad_alloc();
    m_unread = {m_output.get(), k_piece_size - m_stream.avail_out};
    m_ended = status == BZ_STREAM_END;
    // The decoder's 3.6 MB are freed now, because the block may wait long for its turn.
    if (m_ended) BZ2_bzDecompressEnd(&m_stream);
    // With room left over, libbz2 is waiting for input that the block does not have.
    return m_ended || (status == BZ_OK && m_stream.avail_out == 0);
}

}  // namespace cudaprov
