#include "base/sha256.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/error.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_digest_bytes = 32;
constexpr std::size_t k_base64_length = 43;

void require(int status) {
    if (status != 1) throw Error("hash", "OpenSSL cannot compute SHA-256");
}

}  // namespace

Hasher::Hasher() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    require(m_context ? EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr) : 0);
}

void Hasher::add(std::string_view bytes) {
    require(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()));
}

std::string Hasher::finish() {
    std::array<unsigned char, k_digest_bytes> digest{};
    require(EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr));
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256_of_text(std::string_view text) {
    Hasher hasher;
    hasher.add(text);
    return hasher.finish();
}

bool is_sha256(std::string_view text) {
    return text.size() == 2 * k_digest_bytes && std::ranges::all_of(text, [](char c) {
               return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
           });
}

std::string base64_of_sha256(const std::string& sha256) {
    std::array<unsigned char, k_digest_bytes> bytes{};
    for (std::size_t i = 0; i < sha256.size() / 2; ++i)
        std::from_chars(sha256.data() + 2 * i, sha256.data() + 2 * i + 2, bytes.at(i), 16);
    std::array<unsigned char, 2 * k_digest_bytes> encoded{};
    EVP_EncodeBlock(encoded.data(), bytes.data(), k_digest_bytes);
    std::string text(encoded.begin(), encoded.begin() + k_base64_length);
    std::ranges::replace(text, '+', '-');
    std::ranges::replace(text, '/', '_');
    return text;
}

std::string sha256_of_base64(std::string text) {
    if (text.size() != k_base64_length) return {};
    std::ranges::replace(text, '-', '+');
    std::ranges::replace(text, '_', '/');
    std::array<unsigned char, k_base64_length + 1> padded{};
    *std::ranges::copy(text, padded.begin()).out = '=';
    std::array<unsigned char, k_digest_bytes + 1> bytes{};
    if (EVP_DecodeBlock(bytes.data(), padded.data(), padded.size()) < 0) return {};
    return fmt::format("{:02x}", fmt::join(bytes.begin(), bytes.end() - 1, ""));
}

}  // namespace cudaprov
