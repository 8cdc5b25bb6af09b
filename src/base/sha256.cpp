// The EVP interface would spend a tenth of `plan` on starting OpenSSL's providers.
#define OPENSSL_SUPPRESS_DEPRECATED

#include "base/sha256.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace cudaprov {
namespace {

void require(int status) {
    if (status != 1) throw Error("hash", "OpenSSL cannot compute SHA-256");
}

SHA256_CTX* typed(void* context) { return static_cast<SHA256_CTX*>(context); }

}  // namespace

Hasher::Hasher() : m_context(new SHA256_CTX, [](void* context) { delete typed(context); }) {
    require(SHA256_Init(typed(m_context.get())));
}

void Hasher::add(std::string_view bytes) {
    require(SHA256_Update(typed(m_context.get()), bytes.data(), bytes.size()));
}

std::string Hasher::finish() {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    require(SHA256_Final(digest.data(), typed(m_context.get())));
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256_of_text(std::string_view text) {
    Hasher hasher;
    hasher.add(text);
    return hasher.finish();
}

bool is_sha256(std::string_view text) {
    return text.size() == std::size_t{2} * SHA256_DIGEST_LENGTH &&
           std::ranges::all_of(
               text, [](char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'); });
}

}  // namespace cudaprov
