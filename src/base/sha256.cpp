#include "base/sha256.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_digest_bytes = 32;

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

}  // namespace cudaprov
