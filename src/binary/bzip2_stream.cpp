#include <algorithm>
#include <atomic>
#include <bit>
#include <bitset>
#include <deque>
#include <optional>
#include <thread>
#include <utility>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "binary/bzip2_block.hpp"
#include "binary/parallel_decoding.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_longest_span = 3 << 20;

[[noreturn]] void fail(const char* problem) { throw Error("bad-archive", problem); }

std::atomic<std::size_t> open_streams = 0;

// A block takes up to 10 MB while it is decoded, so the open archives share one allowance.
std::size_t blocks_ahead() {
    const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
    return cores / open_streams + 1;
}

// Cuts the stream before each magic number, at whatever bit that is.
class Splitter {
public:
    explicit Splitter(ByteStream packed) : m_packed(std::move(packed)) {
        for (const std::uint64_t magic : {k_bzip2_block_magic, k_bzip2_end_magic}) {
            for (unsigned shift = 0; shift < 8; ++shift)
                m_hints.set(magic >> (24 + shift) & 0xffff);
        }
        m_rest.begin = 32;  // past "BZh9"
    }

    std::optional<BitSpan> next() {
        while (!m_ended) {
            // Until the input ends, a magic number may lie across the end of what has been read.
            const std::size_t size = m_rest.bytes.size();
            if (const auto found =
                    find_magic(size - std::min<std::size_t>(size, m_drained ? 6 : 7)))
                return cut(*found);
            if (m_drained || size > k_longest_span) {
                m_ended = true;
                return cut(std::max(size * 8, m_rest.begin));
            }
            const std::string_view more = m_packed();
            m_rest.bytes += more;
            m_drained = more.empty();
        }
        return std::nullopt;
    }

private:
    std::optional<std::size_t> find_magic(std::size_t limit) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(m_rest.bytes.data());
        for (std::size_t at = m_scanned; at < limit; ++at) {
            // Its second and third bytes are whole wherever in the first it starts.
            if (!m_hints[std::size_t{bytes[at + 1]} << 8 | bytes[at + 2]]) continue;
            for (std::size_t bit = std::max(at * 8, m_rest.begin + 48); bit < at * 8 + 8; ++bit) {
                const std::uint64_t magic = m_rest.bits_at(bit, 48);
                if (magic == k_bzip2_block_magic || magic == k_bzip2_end_magic) return bit;
            }
        }
        m_scanned = std::max(m_scanned, limit);
        return std::nullopt;
    }

    BitSpan cut(std::size_t bit) {
        BitSpan span{m_rest.bytes.substr(0, (bit + 7) / 8), m_rest.begin, bit};
        m_rest.bytes.erase(0, bit / 8);
        m_rest.begin = bit % 8;
        m_scanned = 0;
        return span;
    }

    ByteStream m_packed;
    std::bitset<65536> m_hints;
    BitSpan m_rest;
    std::size_t m_scanned = 0;
    bool m_drained = false;
    bool m_ended = false;
};

class Bzip2Decoder {
public:
    explicit Bzip2Decoder(ByteStream packed) : m_splitter(std::move(packed)) { ++open_streams; }
    Bzip2Decoder(const Bzip2Decoder&) = delete;
    Bzip2Decoder& operator=(const Bzip2Decoder&) = delete;
    ~Bzip2Decoder() { --open_streams; }

    std::string_view read() {
        while (m_block || take_block()) {
            if (const std::string_view bytes = m_block->read(); !bytes.empty()) return bytes;
            m_block.reset();
        }
        return {};
    }

private:
    struct Pending {
        std::shared_ptr<const BitSpan> span;
        std::future<std::unique_ptr<Bzip2Block>> block;
    };

    void read_ahead() {
        while (m_pending.size() < blocks_ahead()) {
            auto next = m_splitter.next();
            if (!next) return;
            const auto span = std::make_shared<const BitSpan>(std::move(*next));
            m_pending.push_back({span, in_background([span] { return Bzip2Block::open(*span); })});
        }
    }

    std::optional<Pending> pop() {
        read_ahead();
        if (m_pending.empty()) return std::nullopt;
        Pending first = std::move(m_pending.front());
        m_pending.pop_front();
        return first;
    }

    bool take_block() {
        while (auto pending = pop()) {
            const BitSpan& span = *pending->span;
            m_whole = span.bits_at(span.begin, 48) == k_bzip2_end_magic;
            if (m_whole) {
                if (span.end < span.begin + 80) fail("it is cut short");
                if (span.checksum() != std::exchange(m_stream_checksum, 0))
                    fail("a bzip2 checksum is wrong");
                continue;
            }
            m_block = pending->block.get();
            if (!m_block) m_block = decode_joined(span);
            m_stream_checksum = std::rotl(m_stream_checksum, 1) ^ span.checksum();
            return true;
        }
        if (!m_whole) fail("it is cut short");
        return false;
    }

    // Once in some 30 terabytes, a block holds a magic number by chance.
    std::unique_ptr<Bzip2Block> decode_joined(BitSpan span) {
        if (span.bits_at(span.begin, 48) != k_bzip2_block_magic) fail("its bzip2 data is damaged");
        for (int tries = 0; tries < 3; ++tries) {
            const auto next = pop();
            if (!next) fail(tries == 0 ? "it is cut short" : "its bzip2 data is damaged");
            span.bytes.resize(span.end / 8);
            span.end = span.bytes.size() * 8 + next->span->end;
            span.bytes += next->span->bytes;
            if (auto block = Bzip2Block::open(span)) return block;
        }
        fail("its bzip2 data is damaged");
    }

    Splitter m_splitter;
    std::deque<Pending> m_pending;
    std::unique_ptr<Bzip2Block> m_block;
    std::uint32_t m_stream_checksum = 0;
    bool m_whole = false;
};

}  // namespace

ByteStream decode_bzip2(ByteStream packed) {
    return
        [decoder = std::make_shared<Bzip2Decoder>(std::move(packed))] { return decoder->read(); };
}

}  // namespace cudaprov
