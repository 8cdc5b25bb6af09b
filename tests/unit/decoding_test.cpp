#include <bzlib.h>
#include <doctest/doctest.h>
#include <lzma.h>

#include <random>
#include <utility>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "binary/parallel_decoding.hpp"

namespace cudaprov {
namespace {

// By the real libbz2.
std::string pack_bzip2(int level, std::string plain) {
    const auto plain_size = static_cast<unsigned>(plain.size());
    unsigned size = plain_size + plain_size / 100 + 600;
    std::string packed(size, 0);
    REQUIRE(BZ2_bzBuffToBuffCompress(packed.data(), &size, plain.data(), plain_size, level, 0, 0) ==
            BZ_OK);
    return packed.substr(0, size);
}

// By the real liblzma, in many blocks.
std::string pack_xz(const std::string& plain) {
    lzma_mt options{};
    options.threads = 2;
    options.block_size = 100'000;
    options.preset = 1;
    options.check = LZMA_CHECK_CRC64;
    lzma_stream stream{};
    REQUIRE(lzma_stream_encoder_mt(&stream, &options) == LZMA_OK);
    std::string packed(2 * plain.size(), 0);
    stream.next_in = reinterpret_cast<const std::uint8_t*>(plain.data());
    stream.avail_in = plain.size();
    stream.next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream.avail_out = packed.size();
    CHECK(lzma_code(&stream, LZMA_FINISH) == LZMA_STREAM_END);
    packed.resize(stream.total_out);
    lzma_end(&stream);
    return packed;
}

std::string unpack_with(ByteStream (*decode)(ByteStream), std::string_view packed,
                        std::size_t piece) {
    const ByteStream next = decode([&] {
        const std::string_view bytes = packed.substr(0, piece);
        packed.remove_prefix(bytes.size());
        return bytes;
    });
    std::string plain;
    for (auto bytes = next(); !bytes.empty(); bytes = next()) plain += bytes;
    return plain;
}

// Noise, text, and runs of every length.
std::string sample() {
    std::mt19937 random(1);
    std::string text;
    while (text.size() < 700'000) {
        for (auto left = random() % 3000; left > 0; --left) text += static_cast<char>(random());
        text.append(random() % 600, static_cast<char>(random() % 3));
        for (auto left = random() % 90; left > 0; --left) text += "ld.global.f32 %f1, [%rd4];\n";
    }
    return text;
}

TEST_CASE("bzip2 decodes to what the real one packed") {
    for (const std::string& plain :
         {sample(), std::string("a"), std::string(4, 'a'), std::string(6'000'000, 0)}) {
        for (const int level : {1, 9}) {
            const std::string packed = pack_bzip2(level, plain);
            CHECK((unpack_with(decode_bzip2, packed, 1 << 18) == plain));
            // As parallel packers write it, and in pieces that cut every magic number.
            CHECK((unpack_with(decode_bzip2, packed + packed, 5) == plain + plain));
        }
    }
}

TEST_CASE("damaged bzip2 is refused") {
    const std::string packed = pack_bzip2(1, sample().substr(0, 150'000));
    for (std::size_t at = 4; at < packed.size() - 1;
         at += at < 40 || at > packed.size() - 4000 ? 3 + at % 700 / 8 : 3001) {
        std::string flipped = packed;
        flipped[at] ^= 0x10;
        CHECK_THROWS_AS(unpack_with(decode_bzip2, flipped, 4096), Error);
        CHECK_THROWS_AS(unpack_with(decode_bzip2, packed.substr(0, at), 4096), Error);
    }
}

TEST_CASE("a wrong checksum is noticed in a bzip2 block that is read in pieces") {
    std::string packed = pack_bzip2(9, std::string(9'000'000, 0));
    // The block's checksum follows the stream's header and the block's magic number.
    packed[10] ^= 1;
    CHECK_THROWS_WITH(unpack_with(decode_bzip2, packed, 4096), "its bzip2 data is damaged");
}

TEST_CASE("several archives decode at once, and one can be dropped half-way") {
    const std::string plain = sample();
    const std::string bzip2 = pack_bzip2(1, plain);
    const std::string xz = pack_xz(plain);
    Strings results(6);
    const auto decode = [&](std::size_t index) {
        results[index] = index % 2 == 0 ? unpack_with(decode_bzip2, bzip2, 4096)
                                        : unpack_with(decode_xz, xz, 4096);
        std::string_view rest = bzip2;
        decode_bzip2([&] { return std::exchange(rest, {}); })();
    };
    run_in_parallel(results.size(), 4, decode, [] {});
    for (std::size_t index = 0; index < results.size(); ++index) {
        // An xz archive that finds the decoder busy is given back, for libarchive to decode.
        CHECK((results[index] == plain || (index % 2 == 1 && results[index] == xz)));
    }
}

TEST_CASE("xz in many blocks decodes, where liblzma has threads") {
    const std::string packed = pack_xz(sample());
    const std::string result = unpack_with(decode_xz, packed, 4096);
    if (result == packed) return;
    CHECK((result == sample()));
    CHECK_THROWS_AS(unpack_with(decode_xz, packed.substr(0, packed.size() - 9), 4096), Error);
}

}  // namespace
}  // namespace cudaprov
